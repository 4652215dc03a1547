//! The `spirel` program. Three command lines each make a [`request::Request`], which is then run.

mod batch;
mod dialects;
mod files;
mod messages;
mod request;

use std::process::ExitCode;

fn main() -> ExitCode {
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
