//! The `spirel` program. Three command lines each make a [`request::Request`], which is then run.

mod batch;
mod dialects;
mod files;
mod messages;
mod request;

use std::process::ExitCode;

/// glibc hands back to the kernel any block larger than the largest that it has freed, and faulting
/// those pages in again is a twentieth of a large compile. Freeing a huge block first stops that.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(30 << 20)));
}

fn main() -> ExitCode {
    keep_freed_memory();
    let succeeded = match dialects::parse(std::env::args_os().collect()) {
        Ok(request) => request.run(),
        Err(error) => {
            // Nothing is left to do if the message itself cannot be written.
            _ = error.print();
            !error.use_stderr()
        }
    };
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
