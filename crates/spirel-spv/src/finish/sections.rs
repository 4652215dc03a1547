//! The sections of a module's layout: which one an instruction goes to, and how they are joined.

use super::functions::Body;
use super::share_out;
use crate::limits::MAX_STRING_BYTES;
use crate::requirements::Collector;
use crate::word::{first_word, packed_string};
use crate::{Error, ErrorKind, MAX_INSTRUCTION_WORDS, Op, Origin, Requirements, Share, Word};

/// The first word of a module.
pub(crate) const MAGIC_NUMBER: u32 = 0x0723_0203;

/// The parts of a module that come before the functions, in order.
#[derive(Clone, Copy)]
enum Section {
    /// The header, the capabilities and the extensions.
    Preamble,
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    Sources,
    Names,
    Processes,
    AliasScopes,
    Annotations,
    Definitions,
}

impl Section {
    fn of(op: Op) -> Self {
        match op {
            Op::ExtInstImport => Self::Imports,
            Op::MemoryModel => Self::MemoryModel,
            Op::EntryPoint => Self::EntryPoints,
            Op::ExecutionMode | Op::ExecutionModeId => Self::ExecutionModes,
            Op::String | Op::Source | Op::SourceContinued | Op::SourceExtension => Self::Sources,
            Op::Name | Op::MemberName => Self::Names,
            Op::ModuleProcessed => Self::Processes,
            Op::AliasDomainDeclINTEL | Op::AliasScopeDeclINTEL | Op::AliasScopeListDeclINTEL => {
                Self::AliasScopes
            }
            Op::Decorate
            | Op::DecorateId
            | Op::DecorateString
            | Op::MemberDecorate
            | Op::MemberDecorateIdEXT
            | Op::MemberDecorateString => Self::Annotations,
            _ => Self::Definitions,
        }
    }
}

/// The opcode that carries on an instruction with too many operands.
fn continuation(op: Op) -> Option<Op> {
    match op {
        Op::TypeStruct => Some(Op::TypeStructContinuedINTEL),
        Op::ConstantComposite => Some(Op::ConstantCompositeContinuedINTEL),
        Op::SpecConstantComposite => Some(Op::SpecConstantCompositeContinuedINTEL),
        _ => None,
    }
}

/// The final words of each section.
#[derive(Default)]
pub(super) struct Sections {
    first: [Vec<u32>; Section::Definitions as usize + 1],
    /// What follows the function bodies.
    last: Vec<u32>,
}

impl Sections {
    /// Writes an instruction, given the words after its first, and has its requirements collected.
    pub fn write(
        &mut self,
        op: Op,
        words: &[u32],
        origin: Origin,
        collector: &mut Collector,
    ) -> Result<(), Error> {
        let section = &mut self.first[Section::of(op) as usize];
        if words.len() <= MAX_STRING_BYTES / 4 {
            return collector.instruction(append(section, op, words), origin);
        }
        // An id has a zero in its top byte, and so has the last word of a string.
        let has_long_string =
            words.split(|word| word >> 24 == 0).any(|run| run.len() > MAX_STRING_BYTES / 4);
        let (first, rest) = words.split_at(words.len().min(MAX_INSTRUCTION_WORDS - 1));
        match continuation(op) {
            None if has_long_string && matches!(op, Op::Name | Op::MemberName) => Ok(()),
            None if has_long_string => Err(ErrorKind::StringTooLong(op).at(origin)),
            _ if rest.is_empty() => collector.instruction(append(section, op, first), origin),
            Some(continued) => {
                collector.instruction(append(section, op, first), origin)?;
                rest.chunks(MAX_INSTRUCTION_WORDS - 1).try_for_each(|more| {
                    collector.instruction(append(section, continued, more), origin)
                })
            }
            None => Err(ErrorKind::InstructionTooLong { op, words: words.len() + 1 }.at(origin)),
        }
    }

    /// Like [`Self::write`], for a constant, which has no requirements beyond those of its type.
    #[inline(always)]
    pub fn write_constant(&mut self, ty: u32, number: u32, literal: &[Word]) {
        let section = &mut self.first[Section::Definitions as usize];
        section.extend([first_word(Op::Constant, 3 + literal.len()), ty, number]);
        literal.iter().for_each(|word| section.push(word.bits()));
    }

    pub fn write_last(&mut self, op: Op, words: &[u32], origin: Origin) -> Result<(), Error> {
        if words.len() >= MAX_INSTRUCTION_WORDS {
            return Err(ErrorKind::InstructionTooLong { op, words: words.len() + 1 }.at(origin));
        }
        append(&mut self.last, op, words);
        Ok(())
    }

    pub fn clear_names(&mut self) {
        self.first[Section::Names as usize].clear();
    }

    pub fn clear_entry_points(&mut self) {
        self.first[Section::EntryPoints as usize].clear();
    }

    pub fn write_preamble(&mut self, requirements: &Requirements, generator: u32, bound: u32) {
        let preamble = &mut self.first[Section::Preamble as usize];
        preamble.extend([MAGIC_NUMBER, requirements.version.word(), generator, bound, 0]);
        for capability in requirements.declared_capabilities() {
            append(preamble, Op::Capability, &[capability.0]);
        }
        for (extension, _) in &requirements.extensions {
            let name: Vec<_> = packed_string(extension.name().as_bytes()).collect();
            append(preamble, Op::Extension, &name);
        }
    }
}

/// All of a module, with its functions still in their stored form.
pub(super) struct Parts<'a> {
    pub sections: Sections,
    pub bodies: Vec<Body<'a>>,
    /// Those of the module-level ids.
    pub numbers: Vec<u32>,
}

impl Parts<'_> {
    /// The whole module, in the memory of `words`.
    pub fn join(&self, mut words: Vec<u32>, share: Share) -> Vec<u32> {
        let Self { sections: Sections { first, last }, bodies, numbers } = self;
        let head_length: usize = first.iter().map(Vec::len).sum();
        let body_length: usize = bodies.iter().map(|body| body.len()).sum();
        words.resize(head_length + body_length, 0);

        let mut rest = &mut words[..];
        let mut place = |length: usize| rest.split_off_mut(..length).unwrap_or_default();
        first.iter().for_each(|section| place(section.len()).copy_from_slice(section));
        let places = bodies.iter().map(|body| (body, place(body.len())));
        share_out(places, share, |(body, words)| body.write(numbers, words));
        words.extend_from_slice(last);
        words
    }
}

/// Appends an instruction that fits, and returns all its words.
fn append<'a>(section: &'a mut Vec<u32>, op: Op, words: &[u32]) -> &'a [u32] {
    let start = section.len();
    section.push(first_word(op, 1 + words.len()));
    section.extend_from_slice(words);
    &section[start..]
}
