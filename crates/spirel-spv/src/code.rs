//! The functions of one job, written as words in their final order.
//!
//! There are no instruction objects: each call appends to one buffer, which `finish` later
//! copies with the ids numbered. An operand that is not known yet is a placeholder, to be patched.
//!
//! ```
//! # use spirel_spv::*;
//! # let (module, mut code) = (ModuleBuilder::new(), Code::new());
//! # let [int, zero, one, entry, body] = [(); 5].map(|()| module.reserve());
//! let phi = code.position();
//! let count = code.value(Op::Phi, int, words![zero, entry, zero, body]);
//! let next = code.value(Op::IAdd, int, words![count, one]);
//! code.patch(phi + 5, next); // after the opcode, the type, the result and the first pair
//! ```
//!
//! Requirements are not worked out here. The few instructions that may have any are noted with
//! their origins, and `finish` reads those of the functions that reach the module.

use std::ops::{Add, Range};

use crate::numbering::UseFinder;
use crate::requirements::{Demand, Screen};
use crate::word::{Buffer, MAX_INDEX, first_word};
use crate::{Capability, Error, ErrorKind, Extension, Id, IdRange, MAX_INSTRUCTION_WORDS, Op};
use crate::{Origin, Version, Word, words};

/// When a function reaches the module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionKind {
    /// Always.
    Root,
    /// Only if something in the module refers to it. Several jobs may each write the same one.
    OnDemand,
}

/// The place of a word in a [`Code`]. Adding `n` moves it on by `n` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(usize);

impl Add<usize> for Position {
    type Output = Self;

    #[inline]
    fn add(self, words: usize) -> Self {
        Self(self.0 + words)
    }
}

/// Any number of whole functions. A job owns one, so writing takes no lock.
#[derive(Default)]
pub struct Code {
    pub(crate) words: Buffer,
    pub(crate) functions: Vec<Function>,
    pub(crate) notes: Vec<(Note, Origin)>,
    /// Whole instructions, as `annotation_origins` has an origin for each.
    pub(crate) annotations: Buffer,
    pub(crate) annotation_origins: Vec<Origin>,
    /// The indices of the module-level ids in each function, once each, in the order of first use.
    pub(crate) uses: Vec<u32>,
    use_finder: UseFinder,
    open: Option<Function>,
    origin: Origin,
    // The rest is of the function being written.
    local_ids: usize,
    screen: Screen,
    demands: Vec<Demand>,
    error: Option<Error>,
}

/// A function, and its share of each of its code's lists.
pub(crate) struct Function {
    pub id: Id,
    pub kind: FunctionKind,
    pub order: u64,
    pub origin: Origin,
    pub words: Range<usize>,
    pub uses: Range<usize>,
    pub notes: Range<usize>,
    pub annotations: Range<usize>,
    pub first_annotation_origin: usize,
    pub local_ids: usize,
    pub error: Option<Error>,
}

/// Something that may add to the module's requirements.
pub(crate) enum Note {
    /// The instruction that starts at this word.
    Instruction(usize),
    Demand(Demand),
}

impl Code {
    /// An empty buffer.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty buffer with room for this many words.
    pub fn with_capacity(words: usize) -> Self {
        let mut code = Self::new();
        code.words.stored.reserve(words);
        code
    }

    /// Opens the function with the reserved id `id`. The caller goes on to write all of it, from
    /// `OpFunction` to `OpFunctionEnd`.
    ///
    /// Functions appear in the module by `order`, whichever code holds them, except that those
    /// without a body come first.
    pub fn begin_function(&mut self, id: Id, kind: FunctionKind, order: u64) {
        self.open = Some(Function {
            id,
            kind,
            order,
            origin: self.origin,
            words: self.words.len()..self.words.len(),
            uses: self.uses.len()..self.uses.len(),
            notes: self.notes.len()..self.notes.len(),
            annotations: self.annotations.len()..self.annotations.len(),
            first_annotation_origin: self.annotation_origins.len(),
            local_ids: 0,
            error: None,
        });
        self.screen = Screen::default();
        self.demands.clear();
        self.error = None;
    }

    /// Closes the open function. Its own ids lose their meaning.
    pub fn end_function(&mut self) {
        let Some(mut function) = self.open.take() else { return };
        function.words.end = self.words.len();
        // The words are still in this thread's cache.
        let words = &self.words.stored[function.words.clone()];
        let are_ids_own =
            self.use_finder.list(words, &self.words.large, self.local_ids, &mut self.uses);
        function.uses.end = self.uses.len();
        function.notes.end = self.notes.len();
        function.annotations.end = self.annotations.len();
        function.local_ids = std::mem::take(&mut self.local_ids);
        function.error = self.error.take();
        if function.local_ids > MAX_INDEX as usize
            || self.words.has_overflowed()
            || self.annotations.has_overflowed()
        {
            function.error = Some(ErrorKind::TooManyIds.at(function.origin));
        } else if !are_ids_own {
            function.error.get_or_insert(ErrorKind::UndefinedId.at(function.origin));
        }
        self.functions.push(function);
    }

    /// Names the construct that what follows is written for.
    #[inline]
    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// The origin last set.
    #[inline]
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// A new id of this function. It takes a number, so something should define it.
    #[inline]
    pub fn fresh(&mut self) -> Id {
        self.local_ids += 1;
        Id::local(self.local_ids - 1)
    }

    /// `count` new ids of this function.
    #[inline]
    pub fn fresh_many(&mut self, count: usize) -> IdRange {
        let start = self.local_ids;
        self.local_ids += count.min(MAX_INDEX as usize + 1);
        IdRange { start, length: count }
    }

    /// Writes an instruction from its opcode and all its other words.
    #[inline(always)]
    pub fn emit<const N: usize>(&mut self, op: Op, operands: [Word; N]) {
        let start = self.words.len();
        self.words.push_arrays(words![first_word(op, 1 + N)], operands);
        self.note(op, start);
    }

    /// Writes an instruction with a typed result, and returns the new id of that result.
    #[inline(always)]
    pub fn value<const N: usize>(&mut self, op: Op, result_type: Id, operands: [Word; N]) -> Id {
        let id = self.fresh();
        self.value_as(id, op, result_type, operands);
        id
    }

    /// Writes an instruction whose result is `id`.
    #[inline(always)]
    pub fn value_as<const N: usize>(
        &mut self,
        id: Id,
        op: Op,
        result_type: Id,
        operands: [Word; N],
    ) {
        let start = self.words.len();
        self.words.push_arrays(words![first_word(op, 3 + N), result_type, id], operands);
        self.note(op, start);
    }

    /// [`emit`](Self::emit), with any number of operands.
    #[inline]
    pub fn emit_iter(&mut self, op: Op, operands: impl IntoIterator<Item: Into<Word>>) {
        let start = self.words.len();
        self.words.push_arrays(words![0], []);
        self.words.extend(operands.into_iter().map(Into::into));
        self.close(op, start);
    }

    /// [`value`](Self::value), with any number of operands.
    #[inline]
    pub fn value_iter(
        &mut self,
        op: Op,
        result_type: Id,
        operands: impl IntoIterator<Item: Into<Word>>,
    ) -> Id {
        let id = self.fresh();
        self.value_as_iter(id, op, result_type, operands);
        id
    }

    /// [`value_as`](Self::value_as), with any number of operands.
    #[inline]
    pub fn value_as_iter(
        &mut self,
        id: Id,
        op: Op,
        result_type: Id,
        operands: impl IntoIterator<Item: Into<Word>>,
    ) {
        let start = self.words.len();
        self.words.push_arrays(words![0, result_type, id], []);
        self.words.extend(operands.into_iter().map(Into::into));
        self.close(op, start);
    }

    /// Where the next instruction will start.
    #[inline]
    pub fn position(&self) -> Position {
        Position(self.words.len())
    }

    /// Replaces a word that has been written. It must not be one that requirements depend on.
    #[inline]
    pub fn patch(&mut self, position: Position, word: impl Into<Word>) {
        self.words.set(position.0, word.into());
    }

    /// Names or decorates an id of the open function. The operands are those after the target.
    pub fn annotate(&mut self, target: Id, op: Op, operands: impl IntoIterator<Item: Into<Word>>) {
        if target == Id::NOTHING {
            return;
        }
        let start = self.annotations.len();
        self.annotations.push_arrays(words![0, target], []);
        self.annotations.extend(operands.into_iter().map(Into::into));
        let length = self.annotations.len() - start;
        if length <= MAX_INSTRUCTION_WORDS {
            self.annotations.set(start, first_word(op, length).into());
            self.annotation_origins.push(self.origin);
        } else {
            self.annotations.stored.truncate(start);
            if op != Op::Name {
                self.refuse_length(op, length);
            }
        }
    }

    /// Declares a capability that depends on the types of an instruction's operands, if the open
    /// function reaches the module.
    pub fn require(&mut self, capability: Capability) {
        self.demand(Demand::Capability(capability));
    }

    /// Like [`require`](Self::require), for an extension.
    pub fn require_extension(&mut self, extension: Extension) {
        self.demand(Demand::Extension(extension));
    }

    /// Like [`require`](Self::require), for a version. `construct` is a phrase such as "a select of
    /// structs".
    pub fn require_version(&mut self, version: Version, construct: &'static str) {
        self.demand(Demand::Version(version, construct));
    }

    fn demand(&mut self, demand: Demand) {
        if !self.demands.contains(&demand) {
            self.demands.push(demand);
            self.notes.push((Note::Demand(demand), self.origin));
        }
    }

    /// Notes the instruction from `start` to the end of the buffer, if it may require something.
    #[inline(always)]
    fn note(&mut self, op: Op, start: usize) {
        if self.screen.selects(op, || &self.words.stored[start..]) {
            self.push_note(start);
        }
    }

    #[cold]
    fn push_note(&mut self, start: usize) {
        self.notes.push((Note::Instruction(start), self.origin));
    }

    /// Fills in the first word of the instruction from `start` to the end of the buffer.
    #[inline]
    fn close(&mut self, op: Op, start: usize) {
        let length = self.words.len() - start;
        if length <= MAX_INSTRUCTION_WORDS {
            self.words.set(start, first_word(op, length).into());
            self.note(op, start);
        } else if op == Op::CompositeConstruct {
            self.continue_composite(start);
        } else {
            self.refuse_length(op, length);
        }
    }

    /// Moves the constituents that do not fit into instructions that continue the composite.
    #[cold]
    fn continue_composite(&mut self, start: usize) {
        let result_type = self.words.stored[start + 1];
        let rest = self.words.stored.split_off(start + MAX_INSTRUCTION_WORDS);
        self.close(Op::CompositeConstruct, start);
        for constituents in rest.chunks(MAX_INSTRUCTION_WORDS - 3) {
            let (start, id) = (self.words.len(), self.fresh());
            self.words.stored.extend([0, result_type, 0].iter().chain(constituents));
            self.words.set(start + 2, id.into());
            self.close(Op::CompositeConstructContinuedINTEL, start);
        }
    }

    #[cold]
    fn refuse_length(&mut self, op: Op, words: usize) {
        self.error.get_or_insert(ErrorKind::InstructionTooLong { op, words }.at(self.origin));
    }
}
