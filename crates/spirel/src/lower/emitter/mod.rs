//! One thread's output, and the operations that need no function around them.
//!
//! A constant expression means what the instruction of the same name does, so both come through
//! here. In a function they become instructions, and in an initializer `OpSpecConstantOp`.

mod access_chain;
mod arithmetic;
mod casts;
mod constants;
mod target_types;
mod types;
mod untyped;
mod vectors;

use foldhash::HashMap;
use smallvec::SmallVec;
use spirel_ir::{Const, EntitySet, Global, Module, SecondaryMap, Type};
use spirel_spv::{Code, ExecutionModel, Id, Op, Origin, Word, string_words};

pub use self::access_chain::Index;
pub use self::target_types::{Image, component, with_component};
use super::Context;
use super::extensions::float_controls::FLOATS;
use crate::fault::{Fault, Place, Result};
use crate::pointee::Pointers;
use crate::target::Target;

/// The operands of one instruction.
pub type Words = SmallVec<[Word; 16]>;

/// A SPIR-V value with its refined type.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub id: Id,
    pub ty: Type,
}

/// A value that need not be made twice in a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Reusable {
    Cast(Id, Type),
    Expr(Const),
}

pub struct Emitter<'a> {
    pub context: &'a Context<'a>,
    pub module: &'a Module,
    pub target: &'a Target<'a>,
    pub code: Code,
    pub pointers: Pointers<'a>,
    pub origin: Origin,
    /// That of the open function, if it is the entry point of a shader.
    pub stage: Option<ExecutionModel>,
    /// The globals that something written here refers to.
    pub used: Vec<Global>,
    pub is_used: EntitySet<Global>,
    pub has_generic_atomics: bool,
    /// How many variables the functions written here have.
    pub local_variables: usize,
    /// Each with its SpecId and the place that made it.
    pub spec_constants: Vec<(u32, Origin, Id)>,
    /// Whether operations are instructions, rather than constants.
    in_block: bool,
    reusable: HashMap<Reusable, Operand>,
    known: Known,
    written_types: EntitySet<Type>,
    /// That of the latest body among all the module's.
    position: usize,
}

/// What stands in front of the builder, which all threads share.
struct Known {
    types: SecondaryMap<Type, Option<Id>>,
    undefined: SecondaryMap<Type, Option<Id>>,
    constants: SecondaryMap<Const, Option<constants::Constant>>,
    numbers: HashMap<(Type, u64), Id>,
    small_words: [Option<Id>; 256],
    library: Option<Id>,
}

impl Known {
    fn nothing() -> Self {
        let (types, undefined, constants, numbers, library) = Default::default();
        Self { types, undefined, constants, numbers, small_words: [None; 256], library }
    }
}

impl<'a> Emitter<'a> {
    pub fn new(context: &'a Context<'a>, expected_insts: usize) -> Self {
        Self {
            context,
            module: context.module,
            target: context.target,
            code: Code::with_capacity(expected_insts * 7),
            pointers: Pointers::new(context.module),
            origin: Place::default().into(),
            stage: None,
            used: Vec::new(),
            is_used: EntitySet::new(),
            has_generic_atomics: false,
            local_variables: 0,
            spec_constants: Vec::new(),
            in_block: false,
            reusable: HashMap::default(),
            known: Known::nothing(),
            written_types: EntitySet::new(),
            position: 0,
        }
    }

    /// To be called ahead of each body. The builder has to hear of the earliest use of everything,
    /// which errors and explanations name, so a thread that goes back forgets what it has asked for.
    pub fn go_to(&mut self, position: usize) {
        if std::mem::replace(&mut self.position, position) > position {
            self.known = Known::nothing();
        }
    }

    /// Takes over what another thread has found out about the module.
    pub fn absorb(&mut self, other: &Self) -> Result<()> {
        self.has_generic_atomics |= other.has_generic_atomics;
        self.local_variables += other.local_variables;
        self.spec_constants.extend(&other.spec_constants);
        other.used.iter().for_each(|&global| _ = self.symbol_id(global));
        let mut floats = FLOATS.into_iter().filter(|&ty| other.has_written_type(ty));
        floats.try_for_each(|ty| self.type_id(ty).map(drop))
    }

    pub fn has_written_type(&self, ty: Type) -> bool {
        self.written_types.contains(ty)
    }

    /// Says what is being compiled, for the sake of errors and explanations.
    #[inline]
    pub fn set_place(&mut self, place: Place) {
        self.origin = place.into();
        self.code.set_origin(self.origin);
    }

    pub fn start_block(&mut self, label: Id) {
        self.code.emit(Op::Label, [label.into()]);
        self.in_block = true;
        if !self.reusable.is_empty() {
            // Clearing takes as long as the table has ever been.
            self.reusable.shrink_to(2 * self.reusable.len());
            self.reusable.clear();
        }
    }

    pub fn end_function(&mut self) {
        self.code.emit(Op::FunctionEnd, []);
        self.code.end_function();
        self.in_block = false;
    }

    #[inline(always)]
    pub fn op<const N: usize>(&mut self, op: Op, ty: Type, operands: [Word; N]) -> Result<Operand> {
        let ty_id = self.type_id(ty)?;
        let id = if self.in_block {
            self.code.value(op, ty_id, operands)
        } else {
            self.constant_op(op, ty_id, &operands)?
        };
        Ok(Operand { id, ty })
    }

    #[inline]
    pub fn op_list(&mut self, op: Op, ty: Type, operands: &[Word]) -> Result<Operand> {
        let ty_id = self.type_id(ty)?;
        let id = if self.in_block {
            self.code.value_iter(op, ty_id, operands)
        } else {
            self.constant_op(op, ty_id, operands)?
        };
        Ok(Operand { id, ty })
    }

    /// An instruction that may have no result, in which case nothing must use what is returned.
    pub fn any_op(&mut self, op: Op, ty: Type, operands: &[Word]) -> Result<Operand> {
        if op.has_result() {
            return self.op_list(op, ty, operands);
        }
        self.code.emit_iter(op, operands);
        match ty {
            Type::VOID => Ok(Operand { id: Id::NOTHING, ty }),
            _ => self.undefined(ty),
        }
    }

    #[cold]
    fn constant_op(&mut self, op: Op, ty: Id, operands: &[Word]) -> Result<Id> {
        // SPIR-V allows the rest only in a kernel, and `OpUConvert` in a shader only from 1.4 on.
        let suits_shader = (Op::LogicalEqual..=Op::SLessThanEqual).contains(&op)
            || (Op::ShiftRightLogical..=Op::Not).contains(&op)
            || matches!(
                op,
                Op::SConvert
                    | Op::FConvert
                    | Op::SNegate
                    | Op::IAdd
                    | Op::ISub
                    | Op::IMul
                    | Op::UDiv
                    | Op::SDiv
                    | Op::UMod
                    | Op::SRem
                    | Op::SMod
                    | Op::VectorShuffle
                    | Op::CompositeExtract
                    | Op::CompositeInsert
            );
        if self.target.is_shader && !suits_shader {
            return Err(Fault::unsupported(format!(
                "a shader's constant cannot be computed with {op}"
            )));
        }
        let operands: Words =
            std::iter::once(u32::from(op.0).into()).chain(operands.iter().copied()).collect();
        Ok(self.intern(Op::SpecConstantOp, Some(ty), &operands))
    }

    /// A type, constant or other definition that the module holds once.
    pub fn intern(&self, op: Op, ty: Option<Id>, operands: &[Word]) -> Id {
        self.context.builder.intern(op, ty, operands, self.origin)
    }

    /// An `OpString` or `OpExtInstImport`.
    pub fn intern_text(&self, op: Op, text: &[u8]) -> Id {
        self.intern(op, None, &string_words(text).collect::<Words>())
    }

    /// The import of the target's math library.
    pub fn library(&mut self) -> Id {
        let id = self
            .known
            .library
            .unwrap_or_else(|| self.intern_text(Op::ExtInstImport, self.target.library_name()));
        *self.known.library.insert(id)
    }

    fn reuse(
        &mut self,
        key: Reusable,
        make: impl FnOnce(&mut Self) -> Result<Operand>,
    ) -> Result<Operand> {
        if !self.in_block {
            return make(self);
        }
        if let Some(&known) = self.reusable.get(&key) {
            return Ok(known);
        }
        let made = make(self)?;
        self.reusable.insert(key, made);
        Ok(made)
    }
}
