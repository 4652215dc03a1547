//! Atomic instructions and fences.

use spirel_ir::{Access, AtomicOp, Class, List, Ordering, SyncScope, Type, Value};
use spirel_spv::{
    Capability, ExecutionModel, Extension, Id, MemorySemantics, Op, Scope, Word, words,
};

use super::Lowering;
use crate::fault::{Fault, Result};
use crate::lower::builtins::spaces;
use crate::lower::emitter::{Operand, Words};
use crate::target::space;

/// Where an atomic instruction works, and how it is ordered.
#[derive(Clone, Copy)]
pub struct AtomicAccess {
    pub pointer: Value,
    pub scope: Id,
    pub semantics: Id,
    /// For a compare-exchange, the semantics when it fails.
    pub failure: Option<Id>,
}

fn order(ordering: Ordering) -> MemorySemantics {
    match ordering {
        Ordering::NotAtomic | Ordering::Unordered | Ordering::Monotonic => MemorySemantics(0),
        Ordering::Acquire => MemorySemantics::Acquire,
        Ordering::Release => MemorySemantics::Release,
        Ordering::AcquireRelease => MemorySemantics::AcquireRelease,
        Ordering::SequentiallyConsistent => MemorySemantics::SequentiallyConsistent,
    }
}

impl AtomicAccess {
    /// The kinds of memory that a pointer into `space` can reach.
    pub fn storage(space: u32) -> MemorySemantics {
        match space {
            space::LOCAL => MemorySemantics::WorkgroupMemory,
            space::GENERIC => {
                MemorySemantics::WorkgroupMemory | MemorySemantics::CrossWorkgroupMemory
            }
            _ => MemorySemantics::CrossWorkgroupMemory,
        }
    }

    /// The semantics of a compare-exchange on success and failure, as SPIR-V allows them: a failure
    /// stores nothing, so cannot release, and is ordered no more strongly than a success.
    pub fn repair([success, failure]: [MemorySemantics; 2]) -> [MemorySemantics; 2] {
        use MemorySemantics as Order;
        let orders = (Order::Acquire
            | Order::Release
            | Order::AcquireRelease
            | Order::SequentiallyConsistent)
            .0;
        let failure_order = match Order(failure.0 & orders) {
            Order::Release => Order(0),
            Order::AcquireRelease => Order::Acquire,
            order => order,
        };
        let success_order = match (Order(success.0 & orders), failure_order) {
            (_, Order::SequentiallyConsistent) | (Order(0), _) => failure_order,
            (Order::Release, Order::Acquire) => Order::AcquireRelease,
            (order, _) => order,
        };
        [Order(success.0 & !orders) | success_order, Order(failure.0 & !orders) | failure_order]
    }
}

impl Lowering<'_, '_> {
    /// A name that is not known gets the widest scope, which is always right.
    fn scope(&self, scope: SyncScope) -> Scope {
        let name = &self.module.sync_scopes[usize::from(scope.0)][..];
        match name.strip_suffix(b"-one-as").unwrap_or(name) {
            b"singlethread" | b"work_item" => Scope::Invocation,
            b"subgroup" | b"sub_group" | b"wavefront" => Scope::Subgroup,
            b"workgroup" | b"work_group" => Scope::Workgroup,
            b"device" | b"agent" | b"cluster" => Scope::Device,
            _ if self.out.target.is_shader => Scope::Device,
            _ => Scope::CrossDevice,
        }
    }

    /// Vulkan allows an ordering only among several invocations, and a workgroup only in a compute
    /// shader. No more than a workgroup can see its own memory.
    fn sync_scope(&mut self, scope: SyncScope, space: u32) -> Result<Id> {
        let scope = match self.scope(scope) {
            scope if !self.out.target.is_shader => scope,
            Scope::Device if space != space::LOCAL => Scope::Device,
            _ if space == space::LOCAL => Scope::Workgroup,
            _ if self.out.stage == Some(ExecutionModel::GLCompute) => Scope::Workgroup,
            _ => Scope::Device,
        };
        self.out.word(scope.0)
    }

    /// An LLVM ordering covers all memory, whatever the atomic itself touches.
    fn semantics(&self, ordering: Ordering, space: u32) -> MemorySemantics {
        use MemorySemantics as Semantics;
        let shared = Semantics::UniformMemory | Semantics::WorkgroupMemory | Semantics::ImageMemory;
        match (order(ordering), self.out.target.is_shader) {
            (Semantics(0), false) => AtomicAccess::storage(space),
            (order, false) => order | AtomicAccess::storage(space::GENERIC),
            (Semantics(0), true) => Semantics(0),
            (order, true) => order | shared,
        }
    }

    /// Vulkan's strongest ordering is to acquire, to release, or both: `strongest` says which.
    fn ordering(&self, ordering: Ordering, strongest: Ordering) -> Ordering {
        let is_missing = ordering == Ordering::SequentiallyConsistent && self.out.target.is_shader;
        if is_missing { strongest } else { ordering }
    }

    fn atomic_access(
        &mut self,
        access: Access,
        pointer: Value,
        strongest: Ordering,
    ) -> Result<AtomicAccess> {
        let space = self.out.pointer_parts(self.type_of(pointer))?.0;
        let semantics = self.semantics(self.ordering(access.ordering, strongest), space);
        Ok(AtomicAccess {
            pointer,
            scope: self.sync_scope(access.scope, space)?,
            semantics: self.out.word(semantics.0)?,
            failure: None,
        })
    }

    /// Writes any atomic instruction on memory that holds a `ty`. `result` may be `void`.
    pub(in crate::lower) fn atomic(
        &mut self,
        op: Op,
        access: AtomicAccess,
        ty: Type,
        values: &[Id],
        result: Type,
    ) -> Result<Operand> {
        if let Some(capability) = self.atomic_capability(op, ty) {
            self.out.code.require(capability);
        }
        if op != Op::AtomicLoad {
            self.ensure_writable(access.pointer)?;
        }
        self.out.has_generic_atomics |=
            self.module.types.address_space(self.type_of(access.pointer)) == Some(space::GENERIC);
        let pointer = self.operand(access.pointer)?;
        let pointer = match (op, self.out.pointer_parts(pointer.ty)?.0) {
            // Nothing can write there, so no read needs to be atomic.
            (_, space::CONSTANT | space::INPUT) => {
                let (pointer, _) = self.accessed(access.pointer, ty)?;
                return self.out.op(Op::Load, ty, words![pointer]);
            }
            // A flag's instruction names no type, so its pointer must.
            (Op::AtomicFlagTestAndSet | Op::AtomicFlagClear, _)
            | (_, space::DEVICE_ONLY | space::HOST_ONLY) => {
                let pointer = self.out.pointing_to(pointer, ty)?;
                self.out.within(pointer, spaces::ATOMIC)?.id
            }
            _ => self.accessed(access.pointer, ty)?.0,
        };
        let mut operands = Words::from_slice(&words![pointer, access.scope, access.semantics]);
        operands.extend(access.failure.map(Word::from));
        if self.out.target.is_shader
            && self.operand(access.pointer)?.ty == self.out.pointers.to(space::SIGNED_IMAGE, ty)
        {
            return self.signed_atomic(op, operands, values, ty);
        }
        operands.extend(values.iter().map(|&id| Word::from(id)));
        self.out.any_op(op, result, &operands)
    }

    /// What the grammar cannot say, since it depends on the type.
    fn atomic_capability(&self, op: Op, ty: Type) -> Option<Capability> {
        let data = &self.module.types[ty];
        let is_extreme = op == Op::AtomicFMinEXT || op == Op::AtomicFMaxEXT;
        Some(match ty {
            _ if data.lanes > 0 && data.class == Class::Float => Capability::AtomicFloat16VectorNV,
            Type::HALF if op == Op::AtomicFAddEXT => Capability::AtomicFloat16AddEXT,
            Type::FLOAT if op == Op::AtomicFAddEXT => Capability::AtomicFloat32AddEXT,
            Type::DOUBLE if op == Op::AtomicFAddEXT => Capability::AtomicFloat64AddEXT,
            Type::HALF if is_extreme => Capability::AtomicFloat16MinMaxEXT,
            Type::FLOAT if is_extreme => Capability::AtomicFloat32MinMaxEXT,
            Type::DOUBLE if is_extreme => Capability::AtomicFloat64MinMaxEXT,
            Type::I64 | Type::DOUBLE => Capability::Int64Atomics,
            _ if data.scalar_bits != 16 || !self.out.target.has(Extension::INTEL_16bit_atomics) => {
                return None;
            }
            Type::I16 if op <= Op::AtomicCompareExchange => {
                Capability::AtomicInt16CompareExchangeINTEL
            }
            Type::I16 => Capability::Int16AtomicsINTEL,
            Type::HALF => return None,
            _ if op == Op::AtomicFAddEXT => Capability::AtomicBFloat16AddINTEL,
            _ if is_extreme => Capability::AtomicBFloat16MinMaxINTEL,
            _ => Capability::AtomicBFloat16LoadStoreINTEL,
        })
    }

    pub(super) fn atomic_load(
        &mut self,
        access: Access,
        pointer: Value,
        ty: Type,
    ) -> Result<Operand> {
        let access = self.atomic_access(access, pointer, Ordering::Acquire)?;
        self.atomic(Op::AtomicLoad, access, ty, &[], ty)
    }

    pub(super) fn atomic_store(
        &mut self,
        access: Access,
        pointer: Value,
        value: Value,
    ) -> Result<()> {
        let (access, value) =
            (self.atomic_access(access, pointer, Ordering::Release)?, self.operand(value)?);
        self.atomic(Op::AtomicStore, access, value.ty, &[value.id], Type::VOID).map(drop)
    }

    pub(super) fn atomic_update(
        &mut self,
        op: AtomicOp,
        access: Access,
        pointer: Value,
        value: Value,
    ) -> Result<Operand> {
        let op = match op {
            AtomicOp::Xchg => Op::AtomicExchange,
            AtomicOp::Add => Op::AtomicIAdd,
            AtomicOp::Sub | AtomicOp::FSub => Op::AtomicISub,
            AtomicOp::And => Op::AtomicAnd,
            AtomicOp::Or => Op::AtomicOr,
            AtomicOp::Xor => Op::AtomicXor,
            AtomicOp::Max => Op::AtomicSMax,
            AtomicOp::Min => Op::AtomicSMin,
            AtomicOp::UMax => Op::AtomicUMax,
            AtomicOp::UMin => Op::AtomicUMin,
            AtomicOp::FAdd => Op::AtomicFAddEXT,
            AtomicOp::FMax => Op::AtomicFMaxEXT,
            AtomicOp::FMin => Op::AtomicFMinEXT,
            _ => {
                return Err(Fault::unsupported(format!("SPIR-V has no atomic `{}`", op.keyword())));
            }
        };
        let (access, value) =
            (self.atomic_access(access, pointer, Ordering::AcquireRelease)?, self.operand(value)?);
        self.atomic_with(op, access, value)
    }

    /// An update with one operand. There is no subtraction of floats, so that adds the negative.
    pub(in crate::lower) fn atomic_with(
        &mut self,
        mut op: Op,
        access: AtomicAccess,
        mut value: Operand,
    ) -> Result<Operand> {
        if op == Op::AtomicISub && self.module.types[value.ty].class == Class::Float {
            (op, value) =
                (Op::AtomicFAddEXT, self.out.op(Op::FNegate, value.ty, words![value.id])?);
        }
        self.atomic(op, access, value.ty, &[value.id], value.ty)
    }

    pub(super) fn compare_exchange(
        &mut self,
        access: Access,
        failure: Ordering,
        pointer: Value,
        values: List<Value>,
        pair: Type,
    ) -> Result<Operand> {
        let space = self.out.pointer_parts(self.type_of(pointer))?.0;
        let [mut semantics, failure] = AtomicAccess::repair([
            self.semantics(self.ordering(access.ordering, Ordering::AcquireRelease), space),
            self.semantics(self.ordering(failure, Ordering::Acquire), space),
        ]);
        // A success that has taken on the order of a failure covers the same memory.
        if access.ordering == Ordering::Monotonic {
            semantics |= failure;
        }
        let access = AtomicAccess {
            pointer,
            scope: self.sync_scope(access.scope, space)?,
            semantics: self.out.word(semantics.0)?,
            failure: Some(self.out.word(failure.0)?),
        };
        let (expected, replacement) =
            (self.operand(self.body[values][0])?, self.id(self.body[values][1])?);
        let old = self.atomic(
            Op::AtomicCompareExchange,
            access,
            expected.ty,
            &[replacement, expected.id],
            expected.ty,
        )?;
        let succeeded = self.out.op(Op::IEqual, Type::I1, words![old.id, expected.id])?;
        self.out.op(Op::CompositeConstruct, pair, words![old.id, succeeded.id])
    }

    pub(super) fn fence(&mut self, ordering: Ordering, scope: SyncScope) -> Result<()> {
        let semantics =
            self.semantics(self.ordering(ordering, Ordering::AcquireRelease), space::GENERIC);
        let operands = words![self.sync_scope(scope, space::GENERIC)?, self.out.word(semantics.0)?];
        self.out.code.emit(Op::MemoryBarrier, operands);
        Ok(())
    }
}
