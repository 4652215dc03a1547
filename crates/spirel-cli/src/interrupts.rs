//! Keeps a signal from ending the program in the middle of a step.

/// Runs `step`, and only then takes the signals that came for this thread. A thread that `step`
/// starts never takes any.
#[cfg(unix)]
pub fn postponed<T>(step: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SigSet, SigmaskHow};
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let result = step();
    // Neither call can fail with these arguments.
    _ = before.and_then(|before| before.thread_set_mask());
    result
}

#[cfg(not(unix))]
pub fn postponed<T>(step: impl FnOnce() -> T) -> T {
    step()
}
