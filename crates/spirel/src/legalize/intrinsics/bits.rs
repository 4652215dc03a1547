//! Operations on the bits of an integer: counts, reversals, funnel shifts and their kin.

use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use crate::legalize::expander::{Expander, Step};

impl Expander<'_, '_> {
    /// Reverses the order of the groups of `group` bits.
    pub(super) fn reverse_groups(&mut self, value: Value, group: u32) -> Value {
        let (ty, width) = (self.type_of(value), self.width(value));
        if width <= group {
            return value;
        }
        if self.needs_halves(width) {
            let [low, high] = self.halves(value).map(|half| {
                let reversed = self.reverse_groups(half, group);
                (self.cast(CastOp::ZExt, reversed, ty), self.width(half))
            });
            let raised = self.binary_with(Shl, low.0, high.1.into());
            return self.binary(Or, raised, high.0);
        }

        let mut word = self.in_word(value);
        let word_bits = self.width(word);
        let mut powers = group.ilog2()..word_bits.ilog2();
        if group == 1 && self.target.has_bit_reverse() {
            let word_type = self.type_of(word);
            (word, powers) = (self.intrinsic(Intrinsic::BitReverse, word_type, &[word]), 0..0);
        }
        for size in powers.map(|power| 1 << power) {
            let (mut low, mut high) = (word, self.binary_with(LShr, word, size));
            if 2 * size < word_bits.into() {
                // The low `size` bits out of every `2 * size`.
                let mask = (u64::MAX / ((1 << size) + 1)) as i64;
                (low, high) = (self.binary_with(And, low, mask), self.binary_with(And, high, mask));
            }
            let raised = self.binary_with(Shl, low, size);
            word = self.binary(Or, raised, high);
        }
        if word_bits > width {
            word = self.binary_with(LShr, word, (word_bits - width).into());
        }
        self.cast(CastOp::Trunc, word, ty)
    }

    /// `ctpop`, `ctlz` or `cttz`, as an `i32` in the shape of `value`.
    pub(super) fn count_bits(&mut self, intrinsic: Intrinsic, value: Value) -> Value {
        let width = self.width(value);
        if self.needs_halves(width) {
            let [low, high] = self.halves(value);
            let (near, far) = if intrinsic == Intrinsic::Ctlz { (high, low) } else { (low, high) };
            let [near_count, far_count] = [near, far].map(|half| self.count_bits(intrinsic, half));
            let total = self.binary(Add, near_count, far_count);
            if intrinsic == Intrinsic::CtPop {
                return total;
            }
            let near_width = self.width(near).into();
            let is_all_zeros = self.icmp_with(IntPredicate::Eq, near_count, near_width);
            return self.select(is_all_zeros, total, near_count);
        }

        let mut word = self.in_word(value);
        let (ty, spare) = (self.type_of(word), self.width(word) - width);
        if intrinsic == Intrinsic::Cttz && spare > 0 {
            word = self.binary_with(Or, word, 1 << width);
        }
        let args = [word, self.zero(Type::I1)];
        let mut count = match intrinsic == Intrinsic::CtPop || self.target.has_c_library() {
            true => self.intrinsic(intrinsic, ty, &args[..intrinsic.params().len()]),
            false => self.count_by_search(intrinsic, word),
        };
        if intrinsic == Intrinsic::Ctlz && spare > 0 {
            count = self.binary_with(Sub, count, spare.into());
        }
        let ty = self.int_like(value, 32);
        self.resize(CastOp::ZExt, count, ty)
    }

    /// Never shifts by the full width, even where the amount is zero.
    pub(super) fn funnel_shift(
        &mut self,
        is_left: bool,
        high: Value,
        low: Value,
        amount: Value,
    ) -> Value {
        let width = u64::from(self.width(high));
        let (kept, toward, entering, away) =
            if is_left { (high, Shl, low, LShr) } else { (low, LShr, high, Shl) };
        let (moved, entered) = match self.module.as_bits(amount).map(|amount| amount % width) {
            _ if width == 1 => return kept,
            Some(0) => return kept,
            Some(amount) => (
                self.binary_with(toward, kept, amount as i64),
                self.binary_with(away, entering, (width - amount) as i64),
            ),
            None => {
                let amount = match width.is_power_of_two() {
                    true => self.binary_with(And, amount, width as i64 - 1),
                    false => self.binary_with(URem, amount, width as i64),
                };
                let most = self.int(self.type_of(amount), width as i64 - 1);
                let (by_one, rest) =
                    (self.binary_with(away, entering, 1), self.binary(Sub, most, amount));
                (self.binary(toward, kept, amount), self.binary(away, by_one, rest))
            }
        };
        self.binary(Or, moved, entered)
    }

    /// `clmul`, `pdep` and `pext`: a loop over the bits of `control`, from the lowest.
    pub(super) fn bit_by_bit(
        &mut self,
        intrinsic: Intrinsic,
        value: Value,
        control: Value,
    ) -> Value {
        let (ty, width) = (self.type_of(value), self.width(value));
        if width == 1 {
            return self.binary(And, value, control);
        }
        let (zero, one) = (self.zero(ty), self.int(ty, 1));
        let first = [self.zero(Type::I32), zero, value, control, one];
        self.repeat(first, |this, [round, result, value, control, place]| {
            let [is_chosen, is_set] = [control, value].map(|bits| {
                let lowest = this.binary(And, bits, one);
                this.icmp(IntPredicate::Ne, lowest, zero)
            });
            let (placed, next_place) =
                (this.select(is_set, place, zero), this.binary(Shl, place, one));
            let shifted =
                this.binary(if intrinsic == Intrinsic::ClMul { Shl } else { LShr }, value, one);
            let (term, value, place) = match intrinsic {
                Intrinsic::ClMul => (value, shifted, place),
                Intrinsic::PDep => (placed, this.select(is_chosen, shifted, value), next_place),
                _ => (placed, shifted, this.select(is_chosen, next_place, place)),
            };
            let term = this.select(is_chosen, term, zero);
            let (result, control) =
                (this.binary(Xor, result, term), this.binary(LShr, control, one));
            let round = this.binary_with(Add, round, 1);
            let is_last = this.icmp_with(IntPredicate::Eq, round, width.into());
            Step { next: [round, result, value, control, place], is_last, result }
        })
    }

    fn needs_halves(&self, width: u32) -> bool {
        width > *self.target.bit_operand_widths().end()
    }

    /// `value`, zero-extended to the narrowest integer that the instructions on bits take.
    fn in_word(&mut self, value: Value) -> Value {
        let narrowest = *self.target.bit_operand_widths().start();
        let ty = self.int_like(value, self.width(value).next_power_of_two().max(narrowest));
        self.cast(CastOp::ZExt, value, ty)
    }

    /// The low part, whose width is a power of two, and the high part.
    fn halves(&mut self, value: Value) -> [Value; 2] {
        let width = self.width(value);
        let low_bits = width.next_power_of_two() / 2;
        let lowered = self.binary_with(LShr, value, low_bits.into());
        [(value, low_bits), (lowered, width - low_bits)].map(|(part, bits)| {
            let ty = self.int_like(value, bits);
            self.cast(CastOp::Trunc, part, ty)
        })
    }
}
