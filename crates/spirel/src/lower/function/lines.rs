//! Source positions, as `OpLine`.

use spirel_ir::metadata::Key;
use spirel_ir::{Inst, Md, Op, SecondaryMap};
use spirel_spv::{self as spv, Id, words};

use super::Lowering;

#[derive(Default)]
pub(super) struct Lines {
    /// The path of each scope's file.
    paths: SecondaryMap<Md, Option<Id>>,
    /// The path, line and column in force.
    current: Option<(Id, u32, u32)>,
}

impl Lines {
    /// An `OpLine` lasts no longer than its block.
    pub fn start_block(&mut self) {
        self.current = None;
    }
}

impl Lowering<'_, '_> {
    #[inline]
    pub(super) fn mark_line(&mut self, inst: Inst) {
        if self.body.provenance.as_ref().is_some_and(|known| !known.locations.is_empty()) {
            self.write_line(inst);
        }
    }

    fn write_line(&mut self, inst: Inst) {
        if matches!(
            self.body[inst].op,
            Op::Phi { .. } | Op::Alloca { .. } | Op::Debug { .. } | Op::Bundle { .. }
        ) {
            return;
        }
        let location = self.body.location(inst).filter(|location| location.line != 0);
        let line = location.and_then(|at| Some((self.path_of(at.scope)?, at.line, at.column)));
        match line {
            _ if line == self.scratch.lines.current => {}
            Some((path, line, column)) => {
                self.out.code.emit(spv::Op::Line, words![path, line, column])
            }
            None => self.out.code.emit(spv::Op::NoLine, []),
        }
        self.scratch.lines.current = line;
    }

    fn path_of(&mut self, scope: Md) -> Option<Id> {
        if self.scratch.lines.paths[scope].is_none() {
            let file = self.module.metadata.debug(scope)?.child(Key::File)?;
            let path = match (file.string(Key::Directory), file.string(Key::Filename)) {
                (_, name @ ([b'/' | b'\\', ..] | [_, b':', ..])) | ([], name) => name.to_vec(),
                (directory, name) => [directory, name].join(&b'/'),
            };
            self.scratch.lines.paths[scope] = Some(self.out.intern_text(spv::Op::String, &path));
        }
        self.scratch.lines.paths[scope]
    }
}
