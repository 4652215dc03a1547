//! The `spirel` command, as a function: the program and the Python package both call it.
//!
//! Three command lines each make a request, which is then run. To compile from Rust, use the
//! `spirel` crate.

mod batch;
mod dialects;
mod files;
mod heap;
mod messages;
mod request;

use std::ffi::OsString;

/// Runs a command line, which starts with the program's name, and says whether all went well.
pub fn run(args: Vec<OsString>) -> bool {
    match dialects::parse(args) {
        Ok(request) => request.run(),
        Err(error) => {
            // Nothing is left to do if the message itself cannot be written.
            _ = error.print();
            !error.use_stderr()
        }
    }
}
