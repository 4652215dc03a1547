//! OpenCL C's atomics, barriers and fences. Its orders, scopes and flags are numbered unlike
//! SPIR-V's, and need not be constants.

use spirel_ir::{Class, Type, Value};
use spirel_spv::{Id, MemorySemantics as Semantics, Op, Scope, words};

use super::{Call, spaces};
use crate::builtins::{Atomic, AtomicForm};
use crate::fault::Result;
use crate::lower::emitter::{Index, Operand};
use crate::lower::function::{AtomicAccess, Lowering};
use crate::target::space;

/// By `memory_order`.
const ORDERS: [u32; 6] = [
    0,
    Semantics::Acquire.0,
    Semantics::Acquire.0,
    Semantics::Release.0,
    Semantics::AcquireRelease.0,
    Semantics::SequentiallyConsistent.0,
];

/// [`ORDERS`] for a load and for a store, without the half that each cannot have.
const LOAD_ORDERS: [u32; 6] = [0, ORDERS[1], ORDERS[2], 0, ORDERS[2], ORDERS[5]];
const STORE_ORDERS: [u32; 6] = [0, 0, 0, ORDERS[3], ORDERS[3], ORDERS[5]];

/// By `memory_scope`.
const SCOPES: [u32; 5] = [
    Scope::Invocation.0,
    Scope::Workgroup.0,
    Scope::Device.0,
    Scope::CrossDevice.0,
    Scope::Subgroup.0,
];

/// By the bits of `cl_mem_fence_flags`, from the lowest.
const MEMORIES: [Semantics; 3] =
    [Semantics::WorkgroupMemory, Semantics::CrossWorkgroupMemory, Semantics::ImageMemory];

/// Each entry of [`ORDERS`] and [`SCOPES`] fits in this many bits, so a table fits in one word.
const ENTRY_BITS: u32 = 5;

/// A 32-bit number that is folded when it is known.
type Number = Index;

fn known(number: u32) -> Number {
    Number::Known(number.into())
}

impl Lowering<'_, '_> {
    fn number_id(&mut self, number: Number) -> Result<Id> {
        match number {
            Number::Known(known) => self.out.word(known as u32),
            Number::Runtime(id) => Ok(id),
        }
    }

    fn combine(&mut self, op: Op, lhs: Number, rhs: Number) -> Result<Number> {
        if let (Number::Known(lhs), Number::Known(rhs)) = (lhs, rhs) {
            let (lhs, rhs) = (lhs as u32, rhs as u32);
            return Ok(known(match op {
                Op::IMul => lhs.wrapping_mul(rhs),
                Op::ShiftRightLogical => lhs.unbounded_shr(rhs),
                Op::BitwiseAnd => lhs & rhs,
                _ => lhs | rhs,
            }));
        }
        let operands = words![self.number_id(lhs)?, self.number_id(rhs)?];
        Ok(Number::Runtime(self.out.op(op, Type::I32, operands)?.id))
    }

    /// `table[index]`, or `default` if the call has no such argument.
    fn look_up(&mut self, table: &[u32], index: Option<&Value>, default: u32) -> Result<Number> {
        let Some(&index) = index else { return Ok(known(default)) };
        let packed = table.iter().rfold(0, |packed, entry| packed << ENTRY_BITS | entry);
        let index = self.lane_index(index)?;
        let shift = self.combine(Op::IMul, index, known(ENTRY_BITS))?;
        let entry = self.combine(Op::ShiftRightLogical, known(packed), shift)?;
        self.combine(Op::BitwiseAnd, entry, known((1 << ENTRY_BITS) - 1))
    }

    fn scope_id(&mut self, scope: Option<&Value>, default: Scope) -> Result<Id> {
        let scope = self.look_up(&SCOPES, scope, default.0)?;
        self.number_id(scope)
    }

    /// `order`, for the memories that `flags` names.
    fn fence_semantics(&mut self, flags: Value, order: Number) -> Result<Id> {
        let flags = self.lane_index(flags)?;
        let mut semantics = if flags == known(0) { known(0) } else { order };
        for (bit, memory) in MEMORIES.into_iter().enumerate() {
            let flag = self.combine(Op::BitwiseAnd, flags, known(1 << bit))?;
            let memory = self.combine(Op::IMul, flag, known(memory.0 >> bit))?;
            semantics = self.combine(Op::BitwiseOr, semantics, memory)?;
        }
        self.number_id(semantics)
    }

    pub(super) fn barrier(
        &mut self,
        op: Op,
        execution: Scope,
        order: Semantics,
        call: Call,
    ) -> Result<Operand> {
        let (scope, semantics) = (
            self.scope_id(call.args.get(1), execution)?,
            self.fence_semantics(call.arg(0)?, known(order.0))?,
        );
        let execution = self.out.word(execution.0)?;
        self.out.any_op(op, call.ty, &words![execution, scope, semantics])
    }

    pub(super) fn opencl_fence(&mut self, order: Option<Semantics>, call: Call) -> Result<Operand> {
        let order = self.look_up(&ORDERS, call.args.get(1), order.unwrap_or_default().0)?;
        let operands = words![
            self.scope_id(call.args.get(2), Scope::Workgroup)?,
            self.fence_semantics(call.arg(0)?, order)?
        ];
        self.out.any_op(Op::MemoryBarrier, call.ty, &operands)
    }

    pub(super) fn get_fence(&mut self, call: Call) -> Result<Operand> {
        let (op, pointer) = (Op::GenericPtrMemSemantics, self.operand(call.arg(0)?)?);
        let pointer = self.out.pointing_to(pointer, Type::I8)?;
        let pointer = self.out.within(pointer, spaces::of_operand(op, 0))?;
        let semantics = self.out.op(op, call.ty, words![pointer.id])?;
        let shift = self.out.word(MEMORIES[0].0.trailing_zeros())?;
        self.out.op(Op::ShiftRightLogical, call.ty, words![semantics.id, shift])
    }

    /// The arguments are the pointer, the values, and then any orders and scope.
    pub(super) fn opencl_atomic(
        &mut self,
        Atomic { op, values, form }: Atomic,
        call: Call,
    ) -> Result<Operand> {
        let pointer = call.arg(0)?;
        let (values, controls) = call.args[1..].split_at(values);
        let space = self.out.pointer_parts(self.type_of(pointer))?.0;
        let (order, scope) = match form {
            AtomicForm::Legacy if space == space::LOCAL => (Semantics::default(), Scope::Workgroup),
            AtomicForm::Legacy => (Semantics::default(), Scope::Device),
            AtomicForm::C11 => (Semantics::SequentiallyConsistent, Scope::Device),
        };
        let is_exchange = op == Op::AtomicCompareExchange;
        let mut semantics = [known(0); 2];
        for (index, semantics) in
            semantics.iter_mut().enumerate().take(1 + usize::from(is_exchange))
        {
            let orders = match (op, index) {
                (Op::AtomicLoad, _) | (_, 1) => &LOAD_ORDERS,
                (Op::AtomicStore | Op::AtomicFlagClear, _) => &STORE_ORDERS,
                _ => &ORDERS,
            };
            let order = self.look_up(orders, controls.get(index), order.0)?;
            *semantics =
                self.combine(Op::BitwiseOr, order, known(AtomicAccess::storage(space).0))?;
        }
        // A success must be seen to be as strong as a failure, and the strongest order is never wrong.
        if is_exchange && let [Number::Runtime(_), Number::Known(_)] = semantics {
            semantics[0] =
                known((Semantics::SequentiallyConsistent | AtomicAccess::storage(space)).0);
        }
        if is_exchange && let [Number::Known(success), Number::Known(failure)] = semantics {
            semantics = AtomicAccess::repair([success, failure].map(|bits| Semantics(bits as u32)))
                .map(|repaired| known(repaired.0));
        }
        let access = AtomicAccess {
            pointer,
            scope: self.scope_id(controls.get(1 + usize::from(is_exchange)), scope)?,
            semantics: self.number_id(semantics[0])?,
            failure: if is_exchange { Some(self.number_id(semantics[1])?) } else { None },
        };

        match (op, values) {
            (Op::AtomicFlagTestAndSet | Op::AtomicFlagClear, _) => {
                self.atomic(op, access, Type::I32, &[], call.ty)
            }
            (_, []) => self.atomic(op, access, call.ty, &[], call.ty),
            (_, &[expected, replacement]) if form == AtomicForm::C11 => {
                self.exchange_if_expected(access, expected, replacement)
            }
            (_, &[expected, replacement]) => {
                let values = [self.id(replacement)?, self.id(expected)?];
                self.atomic(op, access, call.ty, &values, call.ty)
            }
            (Op::AtomicStore, &[value]) => {
                let value = self.operand(value)?;
                self.atomic(op, access, value.ty, &[value.id], call.ty)
            }
            (_, &[value, ..]) => {
                let value = self.operand(value)?;
                self.atomic_with(op, access, value)
            }
        }
    }

    /// C11's compare-exchange, which compares bits, and leaves what it found in `*expected`.
    fn exchange_if_expected(
        &mut self,
        access: AtomicAccess,
        expected: Value,
        replacement: Value,
    ) -> Result<Operand> {
        let mut replacement = self.operand(replacement)?;
        let data = &self.module.types[replacement.ty];
        if data.class == Class::Float {
            replacement = self.out.op(
                Op::Bitcast,
                self.module.types.int(data.scalar_bits),
                words![replacement.id],
            )?;
        }
        let ty = replacement.ty;
        let (slot, _) = self.accessed(expected, ty)?;
        let wanted = self.out.op(Op::Load, ty, words![slot])?;
        let found =
            self.atomic(Op::AtomicCompareExchange, access, ty, &[replacement.id, wanted.id], ty)?;
        self.store_through(expected, found)?;
        self.out.op(Op::IEqual, Type::I1, words![found.id, wanted.id])
    }
}
