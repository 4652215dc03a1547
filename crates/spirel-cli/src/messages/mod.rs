//! Everything that the program tells its user, on standard error.

mod json;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use spirel::{Diagnostic, ErrorKind, Report};

use crate::files;
use crate::request::Request;

/// Makes room where the progress bar may be.
const CLEAR_LINE: &str = "\r\x1b[K";

/// Whom the messages are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Text for people
    #[default]
    Human,
    /// An object on each line
    Json,
}

impl Format {
    /// What a command line asks for, even if the rest of it is wrong.
    pub fn asked_by(args: &[OsString]) -> Self {
        let flags = args.iter().take_while(|&arg| arg != "--");
        let values = flags.enumerate().filter_map(|(position, arg)| {
            let flag = arg.to_str()?.strip_prefix('-')?.trim_start_matches('-');
            match flag.strip_prefix("message-format")? {
                "" => args.get(position + 1)?.to_str(),
                rest => rest.strip_prefix('='),
            }
        });
        if values.last() == Some("json") { Self::Json } else { Self::Human }
    }

    /// Draws a bar on a terminal, and takes it away at the end.
    pub fn progress(self, done: usize, total: usize) {
        const WIDTH: usize = 40;
        if self == Self::Human && io::stderr().is_terminal() {
            let bar = format!("[{:WIDTH$}] {done}/{total}", "=".repeat(done * WIDTH / total));
            _ = write!(io::stderr().lock(), "{CLEAR_LINE}{}", if done < total { &bar } else { "" });
        }
    }

    pub fn usage_error(self, mut error: clap::Error) {
        // A shell's wildcard can make an argument of any file's name.
        for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
            if let Some(ContextValue::String(text)) = error.get(kind)
                && let std::borrow::Cow::Owned(shown) = spirel::printable(text)
            {
                error.insert(kind, ContextValue::String(shown));
                error.remove(ContextKind::Suggested);
            }
        }
        match self {
            Self::Human => _ = error.print(),
            Self::Json => self.say(&json::usage_error(&error)),
        }
    }

    pub fn file_error(self, verb: &str, path: &Path, error: &io::Error) {
        let message = format!("cannot {verb} `{}`: {error}", path.display());
        let diagnostic = Diagnostic::new(ErrorKind::Options, message);
        match self {
            Self::Human => self.show(&diagnostic, None, &[]),
            Self::Json => self.say(&json::file_error(&diagnostic, path)),
        }
    }

    /// What is wrong with the command line, other than its form.
    pub fn option_error(self, diagnostic: &Diagnostic) {
        self.show(diagnostic, None, &[]);
    }

    pub fn compile_error(self, path: &Path, input: &[u8], error: &spirel::Error) {
        for (position, diagnostic) in error.diagnostics.iter().enumerate() {
            if position > 0 && self == Self::Human {
                self.say("");
            }
            self.show(diagnostic, Some(&input_name(path)), input);
        }
    }

    /// The parts of the report on one input that the request asks for.
    pub fn report(self, request: &Request, path: &Path, input: &[u8], report: &Report) {
        let (name, Request { explains, times, jobs, .. }) = (input_name(path), request);
        let parts = match self {
            Self::Json => vec![
                explains.then(|| json::requirements(&name, input, report)),
                times.then(|| json::timings(&name, report)),
            ],
            Self::Human => vec![
                (jobs.len() > 1).then(|| format!("{}:", spirel::printable(&name))),
                explains.then(|| requirements(report)),
                times.then(|| timings(report)),
            ],
        };
        self.say(&Vec::from_iter(parts.into_iter().flatten()).join("\n"));
    }

    fn show(self, diagnostic: &Diagnostic, name: Option<&str>, input: &[u8]) {
        let has_colors =
            || anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
        self.say(&match self {
            Self::Json => json::error(diagnostic, name, input),
            Self::Human if has_colors() => diagnostic.render_colored(name, input),
            Self::Human => diagnostic.render(name, input),
        });
    }

    /// One write keeps a message whole among those of other processes.
    fn say(self, text: &str) {
        let start = if self == Self::Human && io::stderr().is_terminal() { CLEAR_LINE } else { "" };
        // Nothing is left to do if a message cannot be written.
        _ = io::stderr().write_all(format!("{start}{text}\n").as_bytes());
    }
}

fn requirements(report: &Report) -> String {
    let mut text = format!("the module is SPIR-V {}", report.version);
    for spirel::Requirement { need, construct, location, .. } in &report.requirements {
        text += format!("\n{need}: for {construct} {location}").trim_end();
    }
    text
}

fn timings(report: &Report) -> String {
    let total = ("total", report.timings.iter().map(|&(_, time)| time).sum());
    let lines = (report.timings.iter().chain([&total]))
        .map(|(stage, time)| format!("{stage:16}{:10.3} ms", time.as_secs_f64() * 1e3));
    Vec::from_iter(lines).join("\n")
}

fn input_name(path: &Path) -> String {
    if files::is_standard(path) { "<stdin>".into() } else { path.display().to_string() }
}
