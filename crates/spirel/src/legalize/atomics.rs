//! Atomics that the target lacks, in terms of those that it has on whole words.
//!
//! A value of another type is accessed as an integer. One that is narrower than any atomic is a
//! field of the aligned word around it, and an update without an instruction is a loop around a
//! compare-exchange.

use spirel_ir::*;

use super::expander::{Expander, Step, align_at};
use crate::fault::{Fault, Result};
use crate::target::{Target, space};

pub(super) fn is_native(module: &Module, target: &Target, body: &Body, inst: Inst) -> bool {
    let has = |op, ty| target.has_atomic(&module.types, op, ty);
    match body[inst].op {
        Op::Load { pointer, .. } if is_constant(module, body.type_of(module, pointer)) => false,
        Op::Store { value, .. } => has(AtomicOp::Xchg, body.type_of(module, value)),
        Op::AtomicRmw { op, .. } => has(op, body[inst].ty),
        Op::CmpXchg { values, .. } => has(AtomicOp::Xchg, body.type_of(module, body[values][0])),
        _ => has(AtomicOp::Xchg, body[inst].ty),
    }
}

/// Atomics cannot read constant memory, and need not, since nothing writes it.
fn is_constant(module: &Module, pointer: Type) -> bool {
    module.types.address_space(pointer) == Some(space::CONSTANT)
}

/// The word that is accessed atomically in the place of a value.
#[derive(Clone, Copy)]
struct Cell {
    pointer: Value,
    access: Access,
    word: Type,
    /// The type of the value, and the integer type of its width.
    ty: Type,
    bits: Type,
    /// If the value is only part of the word: its lowest bit, and the mask of all other bits.
    field: Option<(Value, Value)>,
}

impl Expander<'_, '_> {
    pub(super) fn atomic_load(
        &mut self,
        ty: Type,
        pointer: Value,
        access: Access,
    ) -> Result<Value> {
        if is_constant(self.module, self.type_of(pointer)) {
            return Ok(self.load(ty, pointer, Access { align: access.align, ..Access::default() }));
        }
        let cell = self.cell(ty, pointer, access)?;
        let word = self.load(cell.word, cell.pointer, cell.access);
        Ok(self.value_in(cell, word))
    }

    pub(super) fn atomic_store(
        &mut self,
        pointer: Value,
        value: Value,
        access: Access,
    ) -> Result<()> {
        let cell = self.cell(self.type_of(value), pointer, access)?;
        if cell.field.is_some() {
            self.update_loop(cell, |_, _| value);
        } else {
            let word = self.reinterpret(value, cell.word);
            self.store(cell.pointer, word, cell.access);
        }
        Ok(())
    }

    pub(super) fn atomic_update(
        &mut self,
        op: AtomicOp,
        pointer: Value,
        value: Value,
        access: Access,
    ) -> Result<Value> {
        let ty = self.type_of(value);
        let update = |access, pointer, value| Op::AtomicRmw {
            op,
            elementwise: false,
            access,
            pointer,
            value,
        };
        if self.target.has_atomic(&self.module.types, op, ty) {
            return Ok(self.push(update(access, pointer, value), ty));
        }
        let cell = self.cell(ty, pointer, access)?;
        if op == AtomicOp::Xchg && cell.field.is_none() {
            let word = self.reinterpret(value, cell.word);
            let old = self.push(update(cell.access, cell.pointer, word), cell.word);
            return Ok(self.value_in(cell, old));
        }
        Ok(self.update_loop(cell, |this, old| this.updated(op, old, value)))
    }

    /// `atomicrmw elementwise`, of which only each lane needs to be atomic.
    pub(super) fn atomic_update_lanes(
        &mut self,
        op: AtomicOp,
        pointer: Value,
        value: Value,
        access: Access,
    ) -> Result<Value> {
        let ty = self.type_of(value);
        let (align, stride) =
            (self.module.align_or_natural(access.align, ty), u64::from(self.width(value) / 8));
        let mut lanes = self.lanes(value);
        for (index, lane) in (0..).zip(&mut lanes) {
            let at = self.offset(pointer, (index * stride) as i64);
            let access = Access { align: Align::of(align_at(align, index * stride)), ..access };
            *lane = self.atomic_update(op, at, *lane, access)?;
        }
        Ok(self.join_lanes(ty, &lanes))
    }

    pub(super) fn compare_exchange(
        &mut self,
        result: Type,
        pointer: Value,
        values: [Value; 2],
        access: Access,
        failure: Ordering,
    ) -> Result<Value> {
        let cell = self.cell(self.type_of(values[0]), pointer, access)?;
        let [word, is_done] = match cell.field {
            None => {
                let words = values.map(|value| self.reinterpret(value, cell.word));
                self.exchange_words(cell, words, failure)
            }
            // A failure counts only if it is not due to the neighbours.
            Some((_, others)) => {
                let first = self.peek(cell);
                self.repeat([first], |this, [assumed]| {
                    let words = values.map(|value| this.word_with(cell, assumed, value));
                    let [seen, is_done] = this.exchange_words(cell, words, failure);
                    let changed = this.binary(BinaryOp::Xor, seen, assumed);
                    let changed = this.binary(BinaryOp::And, changed, others);
                    let is_last = this.icmp_with(IntPredicate::Eq, changed, 0);
                    Step { next: [seen], is_last, result: [seen, is_done] }
                })
            }
        };
        let old = self.value_in(cell, word);
        Ok(self.compose(result, &[old, is_done]))
    }

    fn cell(&mut self, ty: Type, pointer: Value, access: Access) -> Result<Cell> {
        let module = self.module;
        let width = module.bit_width(ty);
        if !matches!(width, 8 | 16 | 32 | 64) {
            return Err(Fault::unsupported(format!("SPIR-V has no atomic access of {width} bits")));
        }
        let bits = module.types.int(width as u32);
        let align = access.align.bytes().unwrap_or(width / 8);
        if self.target.has_atomic(&module.types, AtomicOp::Xchg, bits) {
            let access = Access { align: Align::of(align), ..access };
            return Ok(Cell { pointer, access, word: bits, ty, bits, field: None });
        }
        if align < width / 8 {
            return Err(Fault::unsupported("an atomic access must be aligned to its size"));
        }

        let ones = (1 << width) - 1;
        let (pointer, shift, others) = if align >= 4 {
            (pointer, self.zero(Type::I32), self.int(Type::I32, !ones))
        } else {
            let address = self.cast(CastOp::PtrToInt, pointer, Type::I32);
            let byte = self.binary_with(BinaryOp::And, address, 3);
            let shift = self.binary_with(BinaryOp::Shl, byte, 3);
            let (ones, word_mask) =
                (self.int(Type::I32, ones), self.int(self.offset_type(pointer), -4));
            let own = self.binary(BinaryOp::Shl, ones, shift);
            (self.mask_pointer(pointer, word_mask), shift, self.not(own))
        };
        let access = Access { align: Align::of(4), ..access };
        Ok(Cell { pointer, access, word: Type::I32, ty, bits, field: Some((shift, others)) })
    }

    fn value_in(&mut self, cell: Cell, mut word: Value) -> Value {
        if let Some((shift, _)) = cell.field {
            word = self.binary(BinaryOp::LShr, word, shift);
        }
        let bits = self.cast(CastOp::Trunc, word, cell.bits);
        self.reinterpret(bits, cell.ty)
    }

    fn word_with(&mut self, cell: Cell, word: Value, value: Value) -> Value {
        let bits = self.reinterpret(value, cell.bits);
        let Some((shift, others)) = cell.field else { return bits };
        let widened = self.cast(CastOp::ZExt, bits, cell.word);
        let placed = self.binary(BinaryOp::Shl, widened, shift);
        let kept = self.binary(BinaryOp::And, word, others);
        self.binary(BinaryOp::Or, kept, placed)
    }

    /// A first guess at the word, which orders nothing.
    fn peek(&mut self, cell: Cell) -> Value {
        self.load(cell.word, cell.pointer, Access { ordering: Ordering::Monotonic, ..cell.access })
    }

    /// The word that was there, and whether it was the first of `words` and is now the second.
    fn exchange_words(&mut self, cell: Cell, words: [Value; 2], failure: Ordering) -> [Value; 2] {
        let Cell { pointer, mut access, .. } = cell;
        if access.ordering == Ordering::Unordered {
            access.ordering = Ordering::Monotonic;
        }
        let (values, ty) =
            (self.body.add_values(words), self.module.types.tuple([cell.word, Type::I1]));
        let both = self.push(Op::CmpXchg { weak: false, failure, access, pointer, values }, ty);
        [0, 1].map(|member| self.extract(both, member))
    }

    /// Returns the old value. The loop compares bits, so it ends on NaN too.
    fn update_loop(&mut self, cell: Cell, update: impl FnOnce(&mut Self, Value) -> Value) -> Value {
        let first = self.peek(cell);
        self.repeat([first], |this, [assumed]| {
            let old = this.value_in(cell, assumed);
            let new = update(this, old);
            let word = this.word_with(cell, assumed, new);
            let [seen, is_last] = this.exchange_words(cell, [assumed, word], Ordering::Monotonic);
            Step { next: [seen], is_last, result: old }
        })
    }

    /// What `atomicrmw` leaves in memory.
    fn updated(&mut self, op: AtomicOp, old: Value, value: Value) -> Value {
        use AtomicOp::*;
        let ty = self.type_of(old);
        match (plain_update(op), op) {
            (Some(Update::Binary(op)), _) => self.binary(op, old, value),
            (Some(Update::Intrinsic(intrinsic)), _) => self.apply(intrinsic, ty, &[old, value]),
            (_, Nand) => {
                let both = self.binary(BinaryOp::And, old, value);
                self.not(both)
            }
            (_, UIncWrap) => {
                let wraps = self.icmp(IntPredicate::Uge, old, value);
                let (next, zero) = (self.binary_with(BinaryOp::Add, old, 1), self.zero(ty));
                self.select(wraps, zero, next)
            }
            // Zero becomes the largest number, and so wraps as those above the limit do.
            (_, UDecWrap) => {
                let previous = self.binary_with(BinaryOp::Sub, old, 1);
                self.apply(Intrinsic::UMin, ty, &[previous, value])
            }
            (_, USubCond) => {
                let fits = self.icmp(IntPredicate::Uge, old, value);
                let difference = self.binary(BinaryOp::Sub, old, value);
                self.select(fits, difference, old)
            }
            _ => value,
        }
    }
}

/// One operation on the old value and the operand.
pub enum Update {
    Binary(BinaryOp),
    Intrinsic(Intrinsic),
}

/// What gives the new value of an `atomicrmw`, unless that takes more steps or none.
pub fn plain_update(op: AtomicOp) -> Option<Update> {
    use AtomicOp::*;
    Some(match op {
        Add => Update::Binary(BinaryOp::Add),
        Sub => Update::Binary(BinaryOp::Sub),
        And => Update::Binary(BinaryOp::And),
        Or => Update::Binary(BinaryOp::Or),
        Xor => Update::Binary(BinaryOp::Xor),
        FAdd => Update::Binary(BinaryOp::FAdd),
        FSub => Update::Binary(BinaryOp::FSub),
        Max => Update::Intrinsic(Intrinsic::SMax),
        Min => Update::Intrinsic(Intrinsic::SMin),
        UMax => Update::Intrinsic(Intrinsic::UMax),
        UMin => Update::Intrinsic(Intrinsic::UMin),
        USubSat => Update::Intrinsic(Intrinsic::USubSat),
        FMax => Update::Intrinsic(Intrinsic::MaxNum),
        FMin => Update::Intrinsic(Intrinsic::MinNum),
        FMaximum => Update::Intrinsic(Intrinsic::Maximum),
        FMinimum => Update::Intrinsic(Intrinsic::Minimum),
        FMaximumNum => Update::Intrinsic(Intrinsic::MaximumNum),
        FMinimumNum => Update::Intrinsic(Intrinsic::MinimumNum),
        Xchg | Nand | UIncWrap | UDecWrap | USubCond => return None,
    })
}
