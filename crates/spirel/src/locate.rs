//! Turns a [`Place`] into a [`Location`].
//!
//! Passes rewrite and drop bodies, and keep nothing for the sake of errors but an index. So the
//! input is read again here, to show the user what they wrote.

use spirel_ir::metadata::Key;
use spirel_ir::{EntityRef, Module, Program, print};
use spirel_spv::string_text;

use crate::fault::{Fault, Place};
use crate::{Diagnostic, Error, ErrorKind, Location, SourcePosition};

pub struct Locator<'a> {
    input: &'a [u8],
    program: Program,
}

impl<'a> Locator<'a> {
    pub fn new(input: &'a [u8], options: &spirel_read::Options) -> Self {
        Self { input, program: spirel_read::read(input, options).unwrap_or_default() }
    }

    pub fn diagnostic(&self, Fault(fault): Fault) -> Diagnostic {
        let location = Box::new(self.location(fault.place));
        Diagnostic { kind: fault.kind, message: fault.message, help: fault.help, location }
    }

    pub fn location(&self, place: Place) -> Location {
        let Program { module, bodies } = &self.program;
        // What the compiler added itself has no place in the input.
        let Some(global) = place.global.filter(|global| global.index() < module.globals.len())
        else {
            return Location::default();
        };
        let data = &module.globals[global];
        let symbol = match &data.name[..] {
            [] => print::symbol(module, global),
            name => string_text(name).into_owned(),
        };
        let mut location = Location { symbol: Some(symbol), ..Location::default() };
        let mut offset = data.offset;
        if let Some(body) = bodies.iter().find(|body| body.function == global)
            && let Some(inst) = place
                .inst
                .filter(|inst| (body.params().len()..body.inst_count()).contains(&inst.index()))
        {
            location.instruction = Some(print::instruction(module, body, inst));
            location.source = body.location(inst).and_then(|at| source_position(module, at));
            offset =
                body.provenance.as_ref().and_then(|known| known.offsets.get(inst.index()).copied());
        }
        location.span = (offset.map(|start| start as usize))
            .and_then(|start| Some(start..start + rest_of_line(self.input, start)?.len()));
        location
    }
}

/// From `start` to the last byte of its line that is not blank.
pub fn rest_of_line(input: &[u8], start: usize) -> Option<&[u8]> {
    Some(input.get(start..)?.split(|&byte| byte == b'\n').next()?.trim_ascii_end())
}

/// A reader knows its own place.
pub fn unreadable(mut error: spirel_read::Error) -> Error {
    let others = std::mem::take(&mut error.others);
    Error { diagnostics: std::iter::once(error).chain(others).map(reading_mistake).collect() }
}

fn reading_mistake(error: spirel_read::Error) -> Diagnostic {
    let symbol = error.function.map(|name| string_text(&name).into_owned());
    let kind = if error.is_past_limit { ErrorKind::Limit } else { ErrorKind::InvalidInput };
    Diagnostic {
        help: error.help.map(String::from),
        location: Box::new(Location { symbol, span: error.span, ..Location::default() }),
        ..Diagnostic::new(kind, error.message)
    }
}

fn source_position(module: &Module, at: spirel_ir::Location) -> Option<SourcePosition> {
    let file = module.metadata.debug(at.scope)?.child(Key::File)?;
    let file = string_text(file.string(Key::Filename)).into_owned();
    Some(SourcePosition { file, line: at.line, column: at.column })
}
