//! Everything that the program tells its user, on standard error.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use spirel::{Diagnostic, Report};

use crate::files;

/// Makes room where the progress bar may be.
const CLEAR_LINE: &str = "\r\x1b[K";

fn say(text: &str) {
    // Nothing is left to do if a message cannot be written.
    _ = writeln!(
        io::stderr().lock(),
        "{}{text}",
        if io::stderr().is_terminal() { CLEAR_LINE } else { "" }
    );
}

/// Draws a bar on a terminal, and takes it away at the end.
pub fn progress(done: usize, total: usize) {
    const WIDTH: usize = 40;
    if io::stderr().is_terminal() {
        let bar = format!("[{:WIDTH$}] {done}/{total}", "=".repeat(done * WIDTH / total));
        _ = write!(io::stderr().lock(), "{CLEAR_LINE}{}", if done < total { &bar } else { "" });
    }
}

fn show(group: Group) {
    let renderer = if io::stderr().is_terminal() { Renderer::styled() } else { Renderer::plain() };
    say(&renderer.render(&[group]));
}

/// Returns `false`, for failure.
pub fn file_error(verb: &str, path: &Path, error: &io::Error) -> bool {
    show(Group::with_title(
        Level::ERROR.primary_title(format!("cannot {verb} `{}`: {error}", path.display())),
    ));
    false
}

/// Returns `false`, for failure.
pub fn compile_error(path: &Path, input: &[u8], error: &spirel::Error) -> bool {
    let path = if files::is_standard(path) { "<stdin>".into() } else { path.to_string_lossy() };
    error.diagnostics.iter().for_each(|diagnostic| show_diagnostic(&path, input, diagnostic));
    false
}

fn show_diagnostic(path: &str, input: &[u8], diagnostic: &Diagnostic) {
    let location = &diagnostic.location;
    let mut group = Group::with_title(Level::ERROR.primary_title(&diagnostic.message));
    let excerpt = location.span.as_ref().and_then(|span| Excerpt::of(input, span));
    group = match &excerpt {
        Some(Excerpt { text, line, span }) => {
            let mark = AnnotationKind::Primary.span(span.clone());
            group.element(Snippet::source(text).path(path).line_start(*line).annotation(mark))
        }
        None => group.element(Origin::path(path)),
    };
    let notes = [
        location.symbol.as_ref().map(|symbol| format!("in `{symbol}`")),
        location
            .instruction
            .as_ref()
            .filter(|_| excerpt.is_none())
            .map(|instruction| format!("at `{instruction}`")),
        location.source.as_ref().map(|source| format!("compiled from {source}")),
    ];
    let notes = notes.into_iter().flatten().map(|note| Level::NOTE.message(note));
    show(
        group
            .elements(notes)
            .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help))),
    );
}

/// The line on which a span starts.
struct Excerpt {
    text: String,
    line: usize,
    span: std::ops::Range<usize>,
}

impl Excerpt {
    fn of(input: &[u8], span: &std::ops::Range<usize>) -> Option<Self> {
        let (before, after) = input.split_at_checked(span.start)?;
        let is_line_end = |&byte: &u8| byte == b'\n';
        let (head, tail) =
            (before.rsplit(is_line_end).next()?, after.split(is_line_end).next()?.trim_ascii_end());
        let (marked, tail) = tail.split_at(span.len().min(tail.len()));
        let [head, marked, tail] = [head, marked, tail].map(String::from_utf8_lossy);
        let line = 1 + before.iter().filter(|byte| is_line_end(byte)).count();
        Some(Self {
            text: format!("{head}{marked}{tail}"),
            line,
            span: head.len()..head.len() + marked.len(),
        })
    }
}

pub fn requirements(report: &Report) {
    say(&format!("the module is SPIR-V {}", report.version));
    for requirement in &report.requirements {
        let place = requirement.location.to_string();
        say(format!("{}: for {} {place}", requirement.need, requirement.construct).trim_end());
    }
}

pub fn timings(report: &Report) {
    let total = ("total", report.timings.iter().map(|&(_, time)| time).sum());
    for (stage, time) in report.timings.iter().chain([&total]) {
        say(&format!("{stage:16}{:10.3} ms", time.as_secs_f64() * 1e3));
    }
}
