//! The `spirel` program.

use std::process::ExitCode;

/// glibc hands back to the kernel any block larger than the largest that it has freed, and faulting
/// those pages in again is a twentieth of a large compile. Freeing a huge block first stops that.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(30 << 20)));
}

fn main() -> ExitCode {
    keep_freed_memory();
    let succeeded = spirel_cli::run(std::env::args_os().collect());
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
