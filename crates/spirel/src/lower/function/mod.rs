//! Lowers one function body, an instruction at a time.

mod abort;
mod atomics;
mod calls;
mod control;
mod debug;
mod intrinsics;

mod loops;
mod memory;
mod merges;
mod operations;

use spirel_ir::{
    Block, Body, Const, ConstData, ConstKind, EntityRef, Inst, Module, Op, Type, Value, ValueKind,
};
use spirel_spv::{self as spv, Extension, Id, IdRange};

pub(super) use self::atomics::AtomicAccess;
use super::debug_info::Catalog;
use super::emitter::{Emitter, Index, Operand};
use crate::builtins::Builtin;
use crate::fault::{Fault, Place, Result};
use crate::pointee::Wants;
use crate::shader::Structure;

/// Memory that passes from one job to the next.
#[derive(Default)]
pub struct Scratch {
    values: Vec<Option<Operand>>,
    phis: control::Phis,
    loops: loops::Loops,
    aborts: abort::Aborts,
    /// The stack slots whose length is a specialization constant.
    specialized: Vec<(Inst, Id)>,
    debug: debug::State,
}

pub struct Lowering<'j, 'a> {
    pub(super) out: &'j mut Emitter<'a>,
    pub(super) module: &'a Module,
    pub(super) body: &'j Body,
    wants: &'j Wants,
    /// A shader has one.
    structure: Option<&'j Structure>,
    catalog: Option<&'j Catalog>,
    scratch: &'j mut Scratch,
    labels: IdRange,
    has_nontemporal: bool,
    /// Worked out when first needed.
    has_freeze: Option<bool>,
    /// Whether fusing a multiplication and an addition here, or in an unseen callee, could be wrong.
    pub(super) forbids_contraction: bool,
}

impl<'j, 'a> Lowering<'j, 'a> {
    /// Returns whether the function forbids contraction. `position` is its place in the output.
    pub fn run(
        out: &'j mut Emitter<'a>,
        scratch: &'j mut Scratch,
        body: &'j Body,
        wants: &'j Wants,
        structure: Option<&'j Structure>,
        catalog: Option<&'j Catalog>,
        position: usize,
    ) -> Result<bool> {
        scratch.values.clear();
        scratch.aborts.clear();
        scratch.specialized.clear();
        scratch.values.resize(body.inst_count(), None);
        let params = out
            .begin_function(body.function, position)
            .map_err(|fault| fault.in_global(body.function))?;
        let labels = out.code.fresh_many(body.block_count());
        let module = out.module;
        let has_nontemporal = body
            .attachments
            .iter()
            .any(|&(_, kind, _)| Some(kind) == out.context.kinds.nontemporal);
        let mut lowering = Self {
            out,
            module,
            body,
            wants,
            structure,
            catalog,
            scratch,
            labels,
            has_nontemporal,
            has_freeze: None,
            forbids_contraction: false,
        };
        let result = lowering.blocks(&params);
        lowering.out.end_function();
        result.map_err(|fault| fault.located(lowering.out.origin.into()))?;
        Ok(lowering.forbids_contraction)
    }

    fn blocks(&mut self, params: &[Operand]) -> Result<()> {
        let body = self.body;
        let has_debug_info = self.start_debug_info(params);
        self.plan_phis();
        self.plan_loops();
        for block in body.blocks() {
            self.out.start_block(self.label(block));
            self.scratch.debug.start_block();
            if block == Block::ENTRY {
                self.stack_slots()?;
                body.params()
                    .zip(params)
                    .try_for_each(|(param, &value)| self.define_as_wanted(param, value))?;
            }
            for inst in body.insts(block) {
                self.out.set_place(Place::of_inst(body, inst));
                if has_debug_info {
                    self.describe(inst, block)?;
                }
                self.instruction(inst, block)?;
            }
        }
        self.complete_phis()?;
        self.bound_params(params);
        self.apply_attachments()
    }

    #[inline(always)]
    fn instruction(&mut self, inst: Inst, block: Block) -> Result<()> {
        let ty = self.body[inst].ty;
        let value = match self.body[inst].op {
            Op::Binary { op, flags, lhs, rhs } => self.binary(op, flags, lhs, rhs)?,
            Op::FNeg { flags, operand } => self.negate(flags, operand)?,
            Op::Cast { op, operand, .. } => self.cast(inst, op, operand)?,
            Op::ICmp { predicate, lhs, rhs, .. } => self.icmp(predicate, lhs, rhs, ty)?,
            Op::FCmp { predicate, flags, lhs, rhs } => self.fcmp(predicate, flags, lhs, rhs, ty)?,
            Op::Select { condition, then, otherwise, .. } => {
                self.select(inst, condition, then, otherwise)?
            }
            Op::Freeze { operand } => self.freeze(operand)?,
            Op::Phi { blocks, .. } => self.phi(inst, blocks)?,

            Op::ExtractElement { vector, index } => {
                let (vector, index) = (self.operand(vector)?, self.lane_index(index)?);
                self.out.extract_lane(vector, index)?
            }
            Op::InsertElement { vector, element, index } => {
                let (vector, element, index) =
                    (self.operand(vector)?, self.id(element)?, self.lane_index(index)?);
                self.out.insert_lane(vector, element, index)?
            }
            Op::ShuffleVector { first, second, mask } => {
                let (first, second) = (self.id(first)?, self.id(second)?);
                self.out.shuffle(first, second, mask, ty)?
            }
            Op::ExtractValue { aggregate, path } => self.extract_member(aggregate, path, ty)?,
            Op::InsertValue { aggregate, member, path } => {
                self.insert_member(aggregate, member, path, ty)?
            }

            Op::Alloca { .. } if self.scratch.values[inst.index()].is_some() => return Ok(()),
            Op::Alloca { align, allocated, count } => {
                self.dynamic_slot(inst, align, allocated, count)?
            }
            Op::Gep { flags, source, base, indices } => {
                self.gep(inst, flags, source, base, indices)?
            }
            Op::Load { access, pointer } if access.is_atomic() => {
                self.atomic_load(access, pointer, ty)?
            }
            Op::Load { access, pointer } => return self.load(inst, access, pointer),
            Op::Store { access, pointer, value } if access.is_atomic() => {
                return self.atomic_store(access, pointer, value);
            }
            Op::Store { access, pointer, value } => {
                return self.store(inst, access, pointer, value);
            }
            Op::AtomicRmw { op, access, pointer, value, .. } => {
                self.atomic_update(op, access, pointer, value)?
            }
            Op::CmpXchg { failure, access, pointer, values, .. } => {
                self.compare_exchange(access, failure, pointer, values, ty)?
            }
            Op::Fence { ordering, scope } => return self.fence(ordering, scope),

            Op::Call { flags, site, callee, args } => {
                return self.call(inst, flags, site, callee, args);
            }
            Op::Intrinsic { intrinsic, flags, attributes, args } => {
                return self.intrinsic(inst, intrinsic, flags, attributes, args);
            }
            Op::Bundle { .. } | Op::Debug { .. } => return Ok(()),

            Op::Ret { .. }
            | Op::Jump { .. }
            | Op::Branch { .. }
            | Op::Switch { .. }
            | Op::Unreachable => {
                return self.terminator(inst, block);
            }
            Op::Param | Op::VaArg { .. } | Op::Host { .. } => {
                return Err(Fault::unsupported("SPIR-V has no such instruction"));
            }
        };
        self.define(inst, value);
        Ok(())
    }

    #[inline]
    fn label(&self, block: Block) -> Id {
        self.labels.get(block.index())
    }

    #[inline]
    pub(super) fn define(&mut self, inst: Inst, value: Operand) {
        self.scratch.values[inst.index()] = Some(value);
    }

    /// Defines a value that may be a pointer to nothing in particular. One cast here, which
    /// dominates every use, spares them one each.
    #[inline]
    fn define_as_wanted(&mut self, inst: Inst, mut value: Operand) -> Result<()> {
        let wanted = self.wants.get(inst);
        if wanted != Type::I8 {
            let ty = self.out.pointers.refine(value.ty, wanted);
            value = Operand { id: self.out.coerce(value, ty)?, ty };
        }
        self.define(inst, value);
        Ok(())
    }

    /// The type of `inst`, pointing to what its uses want.
    #[inline]
    fn wanted_type(&mut self, inst: Inst) -> Type {
        self.out.pointers.refine(self.body[inst].ty, self.wants.get(inst))
    }

    #[inline]
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    #[inline(always)]
    pub(super) fn operand(&mut self, value: Value) -> Result<Operand> {
        match value.kind() {
            ValueKind::Inst(inst) => self.scratch.values[inst.index()].ok_or_else(no_value),
            ValueKind::Const(constant) => match self.out.ready_constant(constant) {
                Some(ready) => Ok(ready),
                None => self.constant(constant),
            },
        }
    }

    #[inline(always)]
    pub(super) fn id(&mut self, value: Value) -> Result<Id> {
        Ok(self.operand(value)?.id)
    }

    /// `value` as the refined type `ty`.
    #[inline]
    pub(super) fn id_as(&mut self, value: Value, ty: Type) -> Result<Id> {
        if let Some(constant) = value.as_const()
            && self.module.constants[constant].ty != ty
        {
            return self.out.constant_as(constant, ty);
        }
        let operand = self.operand(value)?;
        self.out.coerce(operand, ty)
    }

    /// `value` as its type in the IR says, so a pointer to `i8`.
    #[inline]
    pub(super) fn plain_id(&mut self, value: Value) -> Result<Id> {
        self.id_as(value, self.type_of(value))
    }

    #[inline(never)]
    fn constant(&mut self, constant: Const) -> Result<Operand> {
        if self.module.is_undefined(constant) {
            return self.undefined(constant);
        }
        self.out.constant(constant)
    }

    fn undefined(&mut self, constant: Const) -> Result<Operand> {
        let ConstData { ty, ref kind, .. } = self.module.constants[constant];
        match self.out.target.has(Extension::KHR_poison_freeze) {
            true if *kind == ConstKind::Poison => {
                Ok(Operand { id: self.out.typed(spv::Op::PoisonKHR, ty, &[])?, ty })
            }
            // Each use of OpUndef can see another value, and only OpFreezeKHR could stop that.
            false if self.has_freeze() => self.out.constant(constant),
            _ => self.out.undefined(ty),
        }
    }

    fn freeze(&mut self, value: Value) -> Result<Operand> {
        let value = self.operand(value)?;
        match self.out.target.has(Extension::KHR_poison_freeze) {
            true => self.out.op(spv::Op::FreezeKHR, value.ty, [value.id.into()]),
            false => Ok(value),
        }
    }

    fn has_freeze(&mut self) -> bool {
        let body = self.body;
        *self.has_freeze.get_or_insert_with(|| {
            body.iter().any(|(_, data)| matches!(data.op, Op::Freeze { .. }))
        })
    }

    /// A signed index, as `getelementptr` has them.
    #[inline]
    fn index(&mut self, index: Value) -> Result<Index> {
        match index.kind() {
            ValueKind::Const(constant) => self.out.constant_index(constant),
            ValueKind::Inst(_) => self.id(index).map(Index::Runtime),
        }
    }

    pub(super) fn lane_index(&mut self, index: Value) -> Result<Index> {
        match self.module.as_bits(index) {
            Some(lane) => Ok(Index::Known(lane as i64)),
            None => self.id(index).map(Index::Runtime),
        }
    }

    /// What `inst` has become, if it has a result.
    pub(super) fn value_of(&self, inst: Inst) -> Option<Operand> {
        self.scratch.values[inst.index()]
    }

    /// What a call to `callee` stands for.
    pub(super) fn builtin_at(&self, callee: Value) -> Option<&'a Builtin> {
        self.out.context.symbol(self.module.as_global(callee)?).builtin.as_deref()
    }

    #[inline]
    pub(super) fn decorate<const N: usize>(&mut self, target: Id, decoration: [spv::Word; N]) {
        self.out.decorate(target, &decoration);
    }
}

#[cold]
fn no_value() -> Fault {
    Fault::unsupported("an operand has no value in SPIR-V")
}
