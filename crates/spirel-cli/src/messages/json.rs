//! Messages for programs, each one line of JSON. docs/command-line.md lists their fields.

use std::path::Path;

use serde_json::{Value, json};
use spirel::{Diagnostic, ErrorKind, Location, Report};

pub fn error(diagnostic: &Diagnostic, file: Option<&str>, input: &[u8]) -> String {
    line(&error_object(diagnostic, file, input))
}

pub fn file_error(diagnostic: &Diagnostic, path: &Path) -> String {
    let mut object = error_object(diagnostic, None, &[]);
    object["kind"] = "io".into();
    object["file"] = path.to_string_lossy().into();
    line(&object)
}

pub fn usage_error(error: &clap::Error) -> String {
    let rendered = error.to_string();
    let message = rendered.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut object = error_object(&Diagnostic::new(ErrorKind::Options, message), None, &[]);
    object["help"] = rendered.lines().find_map(|line| line.strip_prefix("  tip: ")).into();
    object["rendered"] = rendered.trim_end().into();
    line(&object)
}

pub fn requirements(file: &str, input: &[u8], report: &Report) -> String {
    let requirements = report.requirements.iter().map(|requirement| {
        json!({
            "need": requirement.need,
            "construct": requirement.construct,
            "location": location(&requirement.location, input),
        })
    });
    line(&json!({
        "type": "requirements",
        "file": file,
        "version": report.version.to_string(),
        "requirements": Value::from_iter(requirements),
    }))
}

pub fn timings(file: &str, report: &Report) -> String {
    let stages = (report.timings.iter())
        .map(|(stage, time)| json!({ "stage": stage, "seconds": time.as_secs_f64() }));
    line(&json!({ "type": "timings", "file": file, "timings": Value::from_iter(stages) }))
}

fn error_object(diagnostic: &Diagnostic, file: Option<&str>, input: &[u8]) -> Value {
    json!({
        "type": "error",
        "kind": diagnostic.kind.name(),
        "file": file,
        "message": diagnostic.message,
        "help": diagnostic.help,
        "location": location(&diagnostic.location, input),
        "rendered": diagnostic.render(file, input),
    })
}

fn location(location: &Location, input: &[u8]) -> Value {
    let span = location.span.as_ref().zip(location.line_and_column(input));
    json!({
        "symbol": location.symbol,
        "demangled": location.demangled(),
        "instruction": location.instruction,
        "span": span.map(|(span, (line, column))| {
            json!({ "start": span.start, "end": span.end, "line": line, "column": column })
        }),
        "source": location.source.as_ref().map(|source| {
            json!({ "file": source.file, "line": source.line, "column": source.column })
        }),
    })
}

/// JSON has to escape only the first 32 control characters, and a terminal obeys the others too.
fn line(value: &Value) -> String {
    ('\u{7f}'..='\u{9f}').fold(value.to_string(), |text, control| {
        text.replace(control, &format!("\\u{:04x}", u32::from(control)))
    })
}
