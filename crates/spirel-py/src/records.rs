//! Errors and reports, on their way to the classes of `spirel._records`.
//!
//! They are put together in two steps. Demangling and rendering need the compiler's stack, and
//! making Python's objects needs the interpreter's own.

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use spirel::{Diagnostic, Requirement};

pub struct Failure {
    text: String,
    diagnostics: Vec<(Diagnostic, Location)>,
}

impl Failure {
    pub fn of(error: spirel::Error, name: Option<&str>, input: &[u8]) -> Self {
        let text = error.render(name, input);
        let locate = |diagnostic: Diagnostic| {
            let location = Location::of(&diagnostic.location, input);
            (diagnostic, location)
        };
        Self { text, diagnostics: error.diagnostics.into_iter().map(locate).collect() }
    }

    fn into_python(self, py: Python) -> PyResult<Bound<PyAny>> {
        let diagnostics = self.diagnostics.into_iter().map(|(diagnostic, location)| {
            let Diagnostic { kind, message, help, .. } = diagnostic;
            make(py, "Diagnostic", (kind.name(), message, help, location.into_python(py)?))
        });
        make(py, "Error", (self.text, diagnostics.collect::<PyResult<Vec<_>>>()?))
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        Python::attach(|py| failure.into_python(py).map_or_else(|error| error, PyErr::from_value))
    }
}

pub struct Report {
    report: spirel::Report,
    locations: Vec<Location>,
}

impl Report {
    pub fn of(report: spirel::Report, input: &[u8]) -> Self {
        let locate = |requirement: &Requirement| Location::of(&requirement.location, input);
        Self { locations: report.requirements.iter().map(locate).collect(), report }
    }

    pub fn into_python(self, py: Python) -> PyResult<Bound<PyAny>> {
        let spirel::Report { words, version, requirements, timings, .. } = self.report;
        let requirements = requirements.into_iter().zip(self.locations).map(|(each, location)| {
            make(py, "Requirement", (each.need, each.construct, location.into_python(py)?))
        });
        let timings = timings.into_iter().map(|(stage, time)| (stage, time.as_secs_f64()));
        let fields = (
            PyBytes::new(py, bytemuck::cast_slice(&words)),
            version.to_string(),
            requirements.collect::<PyResult<Vec<_>>>()?,
            Vec::from_iter(timings),
        );
        make(py, "Report", fields)
    }
}

struct Location {
    location: spirel::Location,
    demangled: Option<String>,
    line_and_column: Option<(usize, usize)>,
}

impl Location {
    fn of(location: &spirel::Location, input: &[u8]) -> Self {
        Self {
            location: location.clone(),
            demangled: location.demangled(),
            line_and_column: location.line_and_column(input),
        }
    }

    fn into_python(self, py: Python) -> PyResult<Bound<PyAny>> {
        let spirel::Location { symbol, instruction, span, source, .. } = self.location;
        let span = (span.zip(self.line_and_column))
            .map(|(span, (line, column))| make(py, "Span", (span.start, span.end, line, column)));
        let source = source.map(|at| make(py, "SourcePosition", (at.file, at.line, at.column)));
        let fields = (symbol, self.demangled, instruction, span.transpose()?, source.transpose()?);
        make(py, "Location", fields)
    }
}

fn make<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("spirel._records")?.getattr(class)?.call1(fields)
}
