//! The `spirel` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    let succeeded = spirel_cli::run(std::env::args_os().collect());
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
