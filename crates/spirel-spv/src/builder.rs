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

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::records::{Key, Records};
use crate::requirements::Demand;
use crate::{Binary, Capability, Code, Error, ErrorKind, ExecutionModel, Extension, Id, Op};
use crate::{Origin, Settings, Version, Word, finish, string_words, words};

/// Calls a piece of work, on any number of threads, and waits for them.
pub type Share<'a> = &'a dyn Fn(&(dyn Fn() + Sync));

/// The part of a module under construction that lies outside its functions. Threads may share it.
#[derive(Default)]
pub struct ModuleBuilder {
    records: Mutex<Records>,
}

impl ModuleBuilder {
    /// An empty module.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty module, with room for this many definitions.
    pub fn with_capacity(definitions: usize) -> Self {
        Self { records: Mutex::new(Records::with_capacity(definitions)) }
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
    #[inline(always)]
    pub fn intern_annotated(
        &self,
        op: Op,
        result_type: Option<Id>,
        operands: &[Word],
        annotations: &[(Op, &[Word])],
        origin: Origin,
    ) -> Id {
        let key = Key { op, result_type, operands, annotations };
        let hash = key.hash();
        self.records().intern(key, hash, origin)
    }

    /// Appends to `ids` an `OpConstant` of `result_type` for each literal of `N` words.
    pub fn intern_constants<const N: usize>(
        &self,
        result_type: Id,
        literals: impl Iterator<Item = [u32; N]>,
        origin: Origin,
        ids: &mut impl Extend<Word>,
    ) {
        let (records, result_type) = (&mut *self.records(), Some(result_type));
        ids.extend(literals.map(|literal| {
            let operands = &literal.map(Word::literal);
            let key = Key { op: Op::Constant, result_type, operands, annotations: &[] };
            records.intern(key, key.hash(), origin).into()
        }));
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
        let definition = records.definition(op, result_type, operands, origin);
        match id.module_index().and_then(|index| records.definitions.get_mut(index)) {
            Some(place @ None) => *place = Some(definition),
            _ => _ = records.error.get_or_insert(ErrorKind::InvalidDefinition.at(origin)),
        }
    }

    /// Names or decorates a definition or a function, if it ends up in the module. The operands are
    /// those after the target. Repeating an annotation has no effect.
    pub fn annotate(&self, target: Id, op: Op, operands: &[Word], origin: Origin) {
        let records = &mut *self.records();
        let annotation = records.store(op, operands, origin);
        match target.module_index() {
            Some(index) => records.annotations.push((index as u32, annotation)),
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
        let instruction = records.store(op, operands, origin);
        records.emitted.push(instruction);
    }

    /// Adds a non-semantic instruction after the last function, from where it can refer to any
    /// function. The order of calls counts.
    pub fn append(&self, op: Op, result_type: Id, operands: &[Word], origin: Origin) {
        let records = &mut *self.records();
        let instruction = records.store(op, operands, origin);
        records.appended.push((result_type, instruction));
    }

    /// Adds an entry point, whose interface is worked out at the end. The order of calls counts.
    pub fn entry_point(&self, model: ExecutionModel, function: Id, name: &[u8], origin: Origin) {
        let records = &mut *self.records();
        let operands =
            Vec::from_iter(words![model, function].into_iter().chain(string_words(name)));
        let instruction = records.store(Op::EntryPoint, &operands, origin);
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
        self.finish_with(codes, settings, &|work| work())
    }

    /// Like [`finish`](Self::finish), where `share` may call its work on several threads at once.
    pub fn finish_with(
        self,
        codes: Vec<Code>,
        settings: &Settings,
        share: Share,
    ) -> Result<Binary, Error> {
        let records = self.records.into_inner().unwrap_or_else(PoisonError::into_inner);
        finish::finish(records, &codes, settings, share)
    }
}
