//! Integer arithmetic: comparisons, overflow, saturation and fixed point, at any width and shape.

use spirel_ir::BinaryOp::*;
use spirel_ir::IntPredicate::{Ne, Sgt, Slt, Ult};
use spirel_ir::*;

use crate::legalize::expander::Expander;

impl Expander<'_, '_> {
    pub(super) fn absolute(&mut self, value: Value) -> Value {
        let zero = self.zero(self.type_of(value));
        let (is_negative, negated) = (self.icmp(Slt, value, zero), self.binary(Sub, zero, value));
        self.select(is_negative, negated, value)
    }

    /// `a` if it compares so with `b`, and otherwise `b`.
    pub(super) fn choose(&mut self, predicate: IntPredicate, a: Value, b: Value) -> Value {
        let holds = self.icmp(predicate, a, b);
        self.select(holds, a, b)
    }

    pub(super) fn three_way(&mut self, less: IntPredicate, a: Value, b: Value, ty: Type) -> Value {
        let [below, above] = [(a, b), (b, a)].map(|(lhs, rhs)| {
            let holds = self.icmp(less, lhs, rhs);
            self.cast(CastOp::ZExt, holds, ty)
        });
        self.binary(Sub, above, below)
    }

    /// The wrapped result, and whether it differs from the true one.
    pub(super) fn with_overflow(&mut self, intrinsic: Intrinsic, a: Value, b: Value) -> [Value; 2] {
        use Intrinsic::*;
        match intrinsic {
            UAddWithOverflow | UAddSat => {
                let sum = self.binary(Add, a, b);
                [sum, self.icmp(Ult, sum, a)]
            }
            USubWithOverflow | USubSat => [self.binary(Sub, a, b), self.icmp(Ult, a, b)],
            SAddWithOverflow | SAddSat => self.signed_step(Add, Slt, a, b),
            SSubWithOverflow | SSubSat => self.signed_step(Sub, Sgt, a, b),
            SShlSat | UShlSat => {
                let shifted = self.binary(Shl, a, b);
                let restored =
                    self.binary(if intrinsic == SShlSat { AShr } else { LShr }, shifted, b);
                [shifted, self.icmp(Ne, restored, a)]
            }
            _ => {
                let extension = extension(intrinsic == SMulWithOverflow);
                let [wide_a, wide_b] = [a, b].map(|value| self.doubled(extension, value));
                let exact = self.binary(Mul, wide_a, wide_b);
                let product = self.truncated_like(exact, a);
                let restored = self.doubled(extension, product);
                [product, self.icmp(Ne, restored, exact)]
            }
        }
    }

    /// Unless it overflows, `a op b` compares with `a` by `moved` just when `b` is negative.
    fn signed_step(&mut self, op: BinaryOp, moved: IntPredicate, a: Value, b: Value) -> [Value; 2] {
        let result = self.binary(op, a, b);
        let (has_moved, is_negative) = (self.icmp(moved, result, a), self.icmp_with(Slt, b, 0));
        [result, self.binary(Xor, has_moved, is_negative)]
    }

    pub(super) fn saturating(&mut self, intrinsic: Intrinsic, a: Value, b: Value) -> Value {
        let ty = self.type_of(a);
        let [wrapped, overflows] = self.with_overflow(intrinsic, a, b);
        let limit = match intrinsic {
            Intrinsic::UAddSat | Intrinsic::UShlSat => self.int(ty, -1),
            Intrinsic::USubSat => self.zero(ty),
            // The true result has the sign of `a` whenever it is out of range.
            _ => {
                let [least, most] = self.signed_range(ty, self.width(a));
                let is_negative = self.icmp_with(Slt, a, 0);
                self.select(is_negative, least, most)
            }
        };
        self.select(overflows, limit, wrapped)
    }

    /// Computes at twice the width, and rounds down.
    pub(super) fn fixed_point(
        &mut self,
        intrinsic: Intrinsic,
        a: Value,
        b: Value,
        scale: u64,
    ) -> Value {
        use Intrinsic::*;
        let is_signed = matches!(intrinsic, SMulFix | SMulFixSat | SDivFix | SDivFixSat);
        let width = self.width(a);

        let [wide_a, wide_b] = [a, b].map(|value| self.doubled(extension(is_signed), value));
        let mut exact = if matches!(intrinsic, SMulFix | UMulFix | SMulFixSat | UMulFixSat) {
            let product = self.binary(Mul, wide_a, wide_b);
            self.binary_with(if is_signed { AShr } else { LShr }, product, scale as i64)
        } else {
            let scaled = self.binary_with(Shl, wide_a, scale as i64);
            if is_signed {
                self.floor_division(scaled, wide_b)
            } else {
                self.binary(UDiv, scaled, wide_b)
            }
        };
        if matches!(intrinsic, SMulFixSat | UMulFixSat | SDivFixSat | UDivFixSat) {
            exact = self.clamped(is_signed, exact, width);
        }
        self.truncated_like(exact, a)
    }

    fn floor_division(&mut self, a: Value, b: Value) -> Value {
        let quotient = self.binary(SDiv, a, b);
        let (product, signs) = (self.binary(Mul, quotient, b), self.binary(Xor, a, b));
        let (is_inexact, is_negative) = (self.icmp(Ne, product, a), self.icmp_with(Slt, signs, 0));
        let is_above = self.binary(And, is_inexact, is_negative);
        let lower = self.binary_with(Sub, quotient, 1);
        self.select(is_above, lower, quotient)
    }

    /// The nearest number to `value` that fits in `bits`.
    pub(super) fn clamped(&mut self, is_signed: bool, value: Value, bits: u32) -> Value {
        let ty = self.type_of(value);
        if !is_signed {
            let most = self.ones(ty, 0..bits);
            return self.choose(Ult, value, most);
        }
        let [least, most] = self.signed_range(ty, bits);
        let raised = self.choose(Sgt, value, least);
        self.choose(Slt, raised, most)
    }

    /// The lanes that are masked off divide by one.
    pub(super) fn masked_division(
        &mut self,
        op: BinaryOp,
        a: Value,
        b: Value,
        mask: Value,
    ) -> Value {
        let one = self.int(self.type_of(b), 1);
        let divisor = self.select(mask, b, one);
        self.binary(op, a, divisor)
    }

    fn doubled(&mut self, extension: CastOp, value: Value) -> Value {
        let ty = self.int_like(value, 2 * self.width(value));
        self.cast(extension, value, ty)
    }

    fn truncated_like(&mut self, value: Value, like: Value) -> Value {
        let ty = self.type_of(like);
        self.cast(CastOp::Trunc, value, ty)
    }

    /// The least and the greatest signed number of `bits`, as constants of `ty`.
    pub(super) fn signed_range(&self, ty: Type, bits: u32) -> [Value; 2] {
        [self.ones(ty, bits - 1..self.module.types[ty].scalar_bits), self.ones(ty, 0..bits - 1)]
    }

    /// The constant in which just these bits are set.
    pub(super) fn ones(&self, ty: Type, bits: std::ops::Range<u32>) -> Value {
        let mut words = vec![0; bits.end.div_ceil(64) as usize];
        bits.for_each(|bit| words[bit as usize / 64] |= 1 << (bit % 64));
        self.module.const_words(ty, &words).into()
    }
}

fn extension(is_signed: bool) -> CastOp {
    if is_signed { CastOp::SExt } else { CastOp::ZExt }
}
