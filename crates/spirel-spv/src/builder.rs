//! What a module's functions share: types, constants, variables, annotations and entry points.
//!
//! The builder only records. A definition reaches the module if something in the module refers to
//! it, at the place where that first happens, so any number of threads may intern in any order,
//! and ask for things that they end up not using, without changing a byte of the result.
//!
//! ```
//! # use spirel_spv::*;
//! let (module, origin) = (ModuleBuilder::new(), Origin(0));
//! let int = module.intern(Op::TypeInt, None, &words![32, 0], origin);
//! let plain = module.intern(Op::TypeStruct, None, &words![int], origin);
//! let annotations = [(Op::Decorate, &words![Decoration::CPacked][..])];
//! let packed = module.intern_annotated(Op::TypeStruct, None, &words![int], &annotations, origin);
//! assert_eq!(plain, module.intern(Op::TypeStruct, None, &words![int], origin));
//! assert_ne!(plain, packed);
//! ```

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::requirements::Demand;
use crate::word::Buffer;
use crate::{Binary, Capability, Code, Error, ErrorKind, ExecutionModel, Extension, Id, Op};
use crate::{Origin, Settings, Version, Word, finish, string_words, words};

/// The part of a module under construction that lies outside its functions. Threads may share it.
#[derive(Default)]
pub struct ModuleBuilder {
    records: Mutex<Records>,
}

/// Everything that a builder has been told.
#[derive(Default)]
pub(crate) struct Records {
    /// The operands of all the instructions below.
    pub operands: Buffer,
    /// By id. A function, or an id that is only reserved, has none.
    pub definitions: Vec<Option<Definition>>,
    interned: HashTable<Interned>,
    /// Each with the index of its target.
    pub annotations: Vec<(usize, Instruction)>,
    pub kept: Vec<Id>,
    pub emitted: Vec<Instruction>,
    /// Each with the type of its result.
    pub appended: Vec<(Id, Instruction)>,
    /// Each with its function. The operands stop short of the interface.
    pub entry_points: Vec<(Id, Instruction)>,
    pub demands: Vec<(Demand, Origin)>,
    /// The first misuse of the builder.
    pub error: Option<Error>,
}

/// An instruction without its result or target.
#[derive(Clone)]
pub(crate) struct Instruction {
    pub op: Op,
    pub operands: Range<u32>,
    pub origin: Origin,
}

pub(crate) struct Definition {
    pub instruction: Instruction,
    pub result_type: Option<Id>,
}

/// A member of the hash table. Its key is stored from the definition's first operand to `key_end`.
struct Interned {
    hash: u32,
    index: u32,
    key_end: u32,
}

/// The table looks at both ends of a 64-bit hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl ModuleBuilder {
    /// An empty module.
    pub fn new() -> Self {
        Self::default()
    }

    fn records(&self) -> MutexGuard<'_, Records> {
        self.records.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The id of a type, constant or other definition that is the same whenever its words are.
    #[inline(never)]
    pub fn intern(&self, op: Op, result_type: Option<Id>, operands: &[Word], origin: Origin) -> Id {
        self.intern_annotated(op, result_type, operands, &[], origin)
    }

    /// Like [`intern`](Self::intern), for a definition whose annotations are part of its identity.
    /// Each is an opcode and the operands after the target.
    #[inline]
    pub fn intern_annotated(
        &self,
        op: Op,
        result_type: Option<Id>,
        operands: &[Word],
        annotations: &[(Op, &[Word])],
        origin: Origin,
    ) -> Id {
        let annotation_key = annotations.iter().flat_map(|&(op, operands)| {
            words![op, operands.len() as u32].into_iter().chain(operands.iter().copied())
        });
        let key = operands.iter().copied().chain(annotation_key.clone());
        let mut hasher = FixedState::default().build_hasher();
        (op, result_type).hash(&mut hasher);
        key.clone().for_each(|word| word.hash(&mut hasher));
        let hash = hasher.finish() as u32;

        let records = &mut *self.records();
        let found = records.interned.find(widen(hash), |known| {
            known.hash == hash
                && records.definitions[known.index as usize].as_ref().is_some_and(|definition| {
                    let Instruction { op: known_op, operands: range, .. } = &definition.instruction;
                    (*known_op, definition.result_type, range.len())
                        == (op, result_type, operands.len())
                        && records
                            .operands
                            .words(range.start as usize..known.key_end as usize)
                            .eq(key.clone())
                })
        });
        if let Some(index) = found.map(|known| known.index as usize) {
            if let Some(Definition { instruction, .. }) = &mut records.definitions[index] {
                instruction.origin = instruction.origin.min(origin);
            }
            return Id::module(index);
        }

        let index = records.definitions.len();
        let instruction = records.store(op, operands.iter().copied(), origin);
        records.definitions.push(Some(Definition { instruction, result_type }));
        records.operands.extend(annotation_key);
        let interned =
            Interned { hash, index: index as u32, key_end: records.operands.len() as u32 };
        records.interned.insert_unique(widen(hash), interned, |known| widen(known.hash));
        for &(op, operands) in annotations {
            let annotation = records.store(op, operands.iter().copied(), origin);
            records.annotations.push((index, annotation));
        }
        Id::module(index)
    }

    /// A new id, for a function or for [`define`](Self::define).
    pub fn reserve(&self) -> Id {
        let definitions = &mut self.records().definitions;
        definitions.push(None);
        Id::module(definitions.len() - 1)
    }

    /// Defines a reserved id. The definition is never merged with another.
    pub fn define(
        &self,
        id: Id,
        op: Op,
        result_type: Option<Id>,
        operands: &[Word],
        origin: Origin,
    ) {
        let records = &mut *self.records();
        let instruction = records.store(op, operands.iter().copied(), origin);
        match id.module_index().and_then(|index| records.definitions.get_mut(index)) {
            Some(place @ None) => *place = Some(Definition { instruction, result_type }),
            _ => _ = records.error.get_or_insert(ErrorKind::InvalidDefinition.at(origin)),
        }
    }

    /// Names or decorates a definition or a function, if it ends up in the module. The operands are
    /// those after the target. Repeating an annotation has no effect.
    pub fn annotate(&self, target: Id, op: Op, operands: &[Word], origin: Origin) {
        let records = &mut *self.records();
        let annotation = records.store(op, operands.iter().copied(), origin);
        match target.module_index() {
            Some(index) => records.annotations.push((index, annotation)),
            None => _ = records.error.get_or_insert(ErrorKind::UndefinedId.at(origin)),
        }
    }

    /// Puts a definition in the module even if nothing refers to it. The order of calls counts.
    pub fn keep(&self, id: Id) {
        self.records().kept.push(id);
    }

    /// Adds an instruction without a result, such as `OpMemoryModel`, to the section that its
    /// opcode belongs to. The order of calls counts.
    pub fn emit(&self, op: Op, operands: &[Word], origin: Origin) {
        let records = &mut *self.records();
        let instruction = records.store(op, operands.iter().copied(), origin);
        records.emitted.push(instruction);
    }

    /// Adds a non-semantic instruction after the last function, from where it can refer to any
    /// function. The order of calls counts.
    pub fn append(&self, op: Op, result_type: Id, operands: &[Word], origin: Origin) {
        let records = &mut *self.records();
        let instruction = records.store(op, operands.iter().copied(), origin);
        records.appended.push((result_type, instruction));
    }

    /// Adds an entry point, whose interface is worked out at the end. The order of calls counts.
    pub fn entry_point(&self, model: ExecutionModel, function: Id, name: &[u8], origin: Origin) {
        let records = &mut *self.records();
        let operands = words![model, function].into_iter().chain(string_words(name));
        let instruction = records.store(Op::EntryPoint, operands, origin);
        records.entry_points.push((function, instruction));
    }

    /// Declares a capability that the module's words do not show the need for.
    pub fn require(&self, capability: Capability, origin: Origin) {
        self.records().demand(Demand::Capability(capability), origin);
    }

    /// Declares an extension that the module's words do not show the need for.
    pub fn require_extension(&self, extension: Extension, origin: Origin) {
        self.records().demand(Demand::Extension(extension), origin);
    }

    /// Raises the version for the sake of `construct`, a phrase such as "a select of structs".
    pub fn require_version(&self, version: Version, construct: &'static str, origin: Origin) {
        self.records().demand(Demand::Version(version, construct), origin);
    }

    /// Numbers the ids and writes the module, with the functions in `codes`.
    pub fn finish(self, codes: Vec<Code>, settings: &Settings) -> Result<Binary, Error> {
        let records = self.records.into_inner().unwrap_or_else(PoisonError::into_inner);
        finish::finish(records, codes, settings)
    }
}

impl Records {
    fn store(
        &mut self,
        op: Op,
        operands: impl Iterator<Item = Word>,
        origin: Origin,
    ) -> Instruction {
        let start = self.operands.len();
        self.operands.extend(operands);
        Instruction { op, operands: start as u32..self.operands.len() as u32, origin }
    }

    fn demand(&mut self, demand: Demand, origin: Origin) {
        match self.demands.iter_mut().find(|(known, _)| *known == demand) {
            Some((_, least)) => *least = origin.min(*least),
            None => self.demands.push((demand, origin)),
        }
    }

    pub fn operands_of(
        &self,
        instruction: &Instruction,
    ) -> impl Iterator<Item = Word> + Clone + use<'_> {
        self.operands.words(instruction.operands.start as usize..instruction.operands.end as usize)
    }
}
