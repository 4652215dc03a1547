//! The `spirel` command, as a function: the program and the Python package both call it.
//!
//! Three command lines each make a request, which is then run. To compile from Rust, use the
//! `spirel` crate.

mod batch;
mod dialects;
mod files;
mod heap;
mod interrupts;
mod messages;
mod replace;
mod request;

use std::ffi::OsString;
use std::path::Path;

use dialects::Stop;

/// Runs a command line, which starts with the program's name, and says whether all went well.
pub fn run(args: Vec<OsString>) -> bool {
    let messages = messages::Format::asked_by(&args);
    let answered = match dialects::parse(args) {
        Ok(request) => return request.run(messages),
        Err(Stop::Mistake(diagnostic)) => {
            messages.option_error(&diagnostic);
            return false;
        }
        Err(Stop::Clap(error)) if error.use_stderr() => {
            messages.usage_error(error);
            return false;
        }
        Err(Stop::Clap(help)) => help.print(),
        Err(Stop::Completions(script)) => {
            files::write(Path::new("-"), &files::Output::Text(script))
        }
    };
    answered.inspect_err(|error| messages.file_error("write", Path::new("-"), error)).is_ok()
}
