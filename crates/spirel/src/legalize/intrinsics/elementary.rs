//! The functions that GLSL.std.450 lacks, or leaves undefined where LLVM does not.

use std::f64::consts::{LOG2_10, LOG10_2, PI};

use spirel_ir::BinaryOp::*;
use spirel_ir::FloatPredicate::{Oeq, Oge, Olt, One};
use spirel_ir::Intrinsic::*;
use spirel_ir::*;

use super::float::Format;
use crate::legalize::expander::{Expander, Step};

impl Expander<'_, '_> {
    /// Whether the function is missing, rather than its overload for these types.
    pub(super) fn is_elementary(&self, intrinsic: Intrinsic, args: &[Value]) -> bool {
        let scalar = |index: usize| self.module.types[self.type_of(args[index])].scalar;
        !self.target.has_c_library()
            && self.target.has_library_type(scalar(0))
            && (!matches!(intrinsic, PowI | Ldexp) || scalar(1) == Type::I32)
    }

    pub(super) fn elementary(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Value {
        let value = args[0];
        match intrinsic {
            Round => self.round_half_away(value),
            Log10 => {
                let logarithm = self.apply(Log2, ty, args);
                self.scaled(logarithm, LOG10_2)
            }
            Exp10 => {
                let exponent = self.widened(value);
                let exponent = self.scaled(exponent, LOG2_10);
                let power = self.apply(Exp2, self.type_of(exponent), &[exponent]);
                self.cast(CastOp::FpTrunc, power, ty)
            }
            Pow => self.power(value, args[1]),
            PowI => self.integer_power(value, args[1]),
            _ => self.times_power_of_two(value, args[1]),
        }
    }

    /// `frexp`, `modf`, `sincos` and `sincospi`.
    pub(super) fn elementary_pair(&mut self, intrinsic: Intrinsic, value: Value) -> [Value; 2] {
        let ty = self.type_of(value);
        match intrinsic {
            Frexp => self.fraction_and_exponent(value),
            Modf => {
                // An infinity has no fraction, but its difference from itself is a NaN.
                let whole = self.apply(Trunc, ty, &[value]);
                let (is_whole, rest) =
                    (self.fcmp(Oeq, value, whole), self.binary(FSub, value, whole));
                let zero = self.zero(ty);
                let fraction = self.select(is_whole, zero, rest);
                [self.with_sign(fraction, Some(value)), whole]
            }
            SinCos => [Sin, Cos].map(|function| self.apply(function, ty, &[value])),
            _ => {
                let turns = self.scaled(value, 0.5);
                let whole = self.apply(RoundEven, ty, &[turns]);
                let rest = self.binary(FSub, turns, whole);
                let angle = self.scaled(rest, 2.0 * PI);
                self.elementary_pair(SinCos, angle)
            }
        }
    }

    /// The nearest to `number`, which is normal in every type.
    pub(super) fn float(&self, ty: Type, number: f64) -> Value {
        let format = Format::of(&self.module.types, ty);
        let dropped = f64::MANTISSA_DIGITS - 1 - format.fraction_bits;
        let rounded = (number.to_bits() + (1 << dropped >> 1)) >> dropped;
        let rebias = (f64::MAX_EXP as u64 - 1 - format.bias()) << format.fraction_bits;
        self.module.const_bits(ty, rounded - rebias).into()
    }

    pub(super) fn scaled(&mut self, value: Value, factor: f64) -> Value {
        let factor = self.float(self.type_of(value), factor);
        self.flagged_binary(FMul, value, factor)
    }

    /// A `half` as a `float`.
    fn widened(&mut self, value: Value) -> Value {
        let (types, ty) = (&self.module.types, self.type_of(value));
        let wide =
            if types[ty].scalar == Type::HALF { types.shaped_like(ty, Type::FLOAT) } else { ty };
        self.cast(CastOp::FpExt, value, wide)
    }

    fn round_half_away(&mut self, value: Value) -> Value {
        let ty = self.type_of(value);
        let whole = self.apply(Trunc, ty, &[value]);
        let rest = self.binary(FSub, value, whole);
        let (rest, half) = (self.apply(FAbs, ty, &[rest]), self.float(ty, 0.5));
        let (goes_out, one) = (self.fcmp(Oge, rest, half), self.float(ty, 1.0));
        let step = self.with_sign(one, Some(value));
        let outer = self.binary(FAdd, whole, step);
        self.select(goes_out, outer, whole)
    }

    /// C's `pow`, from one that is for positive bases.
    fn power(&mut self, base: Value, exponent: Value) -> Value {
        let ty = self.type_of(base);
        let format = Format::of(&self.module.types, ty);
        let [infinity, nan] = [format.infinity, format.infinity | format.quiet]
            .map(|bits| Value::from(self.module.const_bits(ty, bits)));
        let (zero, one) = (self.zero(ty), self.float(ty, 1.0));

        let size = self.apply(FAbs, ty, &[base]);
        self.flags |= Flags::AFN;
        let mut result = self.apply(Pow, ty, &[size, exponent]);
        let (is_zero, is_inverse) = (self.fcmp(Oeq, size, zero), self.fcmp(Olt, exponent, zero));
        let is_ordered = self.fcmp(Oeq, exponent, exponent);
        let limit = self.select(is_ordered, zero, exponent);
        let limit = self.select(is_inverse, infinity, limit);
        result = self.select(is_zero, limit, result);
        let is_unit = self.fcmp(Oeq, size, one);
        let is_unit = self.binary(And, is_unit, is_ordered);
        result = self.select(is_unit, one, result);

        let half = self.scaled(exponent, 0.5);
        let [is_fraction, is_uneven] = [exponent, half].map(|number| {
            let whole = self.apply(Trunc, ty, &[number]);
            self.fcmp(One, number, whole)
        });
        let (is_odd, signed) =
            (self.binary(Xor, is_uneven, is_fraction), self.with_sign(result, Some(base)));
        result = self.select(is_odd, signed, result);
        let (is_negative, is_finite) = (self.fcmp(Olt, base, zero), self.fcmp(Olt, size, infinity));
        let is_complex = self.binary(And, is_negative, is_finite);
        let is_complex = self.binary(And, is_complex, is_fraction);
        result = self.select(is_complex, nan, result);

        let (has_no_factor, is_one) = (self.fcmp(Oeq, exponent, zero), self.fcmp(Oeq, base, one));
        let is_one = self.binary(Or, has_no_factor, is_one);
        self.select(is_one, one, result)
    }

    /// By squaring, in a loop unless the exponent is known.
    fn integer_power(&mut self, base: Value, exponent: Value) -> Value {
        let ty = self.type_of(base);
        if self.lane_count(exponent) > 0 {
            let pairs = self.lanes(base).into_iter().zip(self.lanes(exponent));
            let lanes: Vec<Value> =
                pairs.map(|(base, exponent)| self.integer_power(base, exponent)).collect();
            return self.compose(ty, &lanes);
        }
        let one = self.float(ty, 1.0);
        if let Some(known) = self.module.as_int(exponent) {
            let size = known.unsigned_abs();
            let Some(top) = size.checked_ilog2() else { return one };
            let power = (0..top).rev().fold(base, |power, bit| {
                let square = self.flagged_binary(FMul, power, power);
                if size >> bit & 1 == 1 { self.flagged_binary(FMul, square, base) } else { square }
            });
            return if known < 0 { self.flagged_binary(FDiv, one, power) } else { power };
        }
        let size = self.absolute(exponent);
        let power = self.repeat([size, base, one], |this, [left, square, power]| {
            let is_factor = this.cast(CastOp::Trunc, left, Type::I1);
            let product = this.flagged_binary(FMul, power, square);
            let power = this.select(is_factor, product, power);
            let (left, square) =
                (this.binary_with(LShr, left, 1), this.flagged_binary(FMul, square, square));
            let is_last = this.icmp_with(IntPredicate::Eq, left, 0);
            Step { next: [left, square, power], is_last, result: power }
        });
        let (is_inverse, inverse) =
            (self.icmp_with(IntPredicate::Slt, exponent, 0), self.flagged_binary(FDiv, one, power));
        self.select(is_inverse, inverse, power)
    }

    /// `ldexp`, by three normal factors, which together span more than all finite numbers.
    fn times_power_of_two(&mut self, value: Value, mut exponent: Value) -> Value {
        let ty = self.type_of(value);
        let format = Format::of(&self.module.types, ty);
        if self.lane_count(exponent) != self.lane_count(value) {
            exponent = self.splat(exponent, self.lane_count(value));
        }
        let (word, bias) = (self.type_of(exponent), format.bias() as i64);
        for (bound, limit) in [(SMin, 3 * (bias - 1)), (SMax, -3 * (bias - 1))] {
            let limit = self.int(word, limit);
            exponent = self.apply(bound, word, &[exponent, limit]);
        }
        [3, 2, 1].into_iter().fold(value, |product, factors_left| {
            let share = self.binary_with(SDiv, exponent, factors_left);
            exponent = self.binary(Sub, exponent, share);
            let (field, bits) =
                (self.binary_with(Add, share, bias), self.int_like(value, self.width(value)));
            let field = self.resize(CastOp::ZExt, field, bits);
            let factor = self.binary_with(Shl, field, format.fraction_bits.into());
            let factor = self.cast(CastOp::Bitcast, factor, ty);
            self.binary(FMul, product, factor)
        })
    }

    fn fraction_and_exponent(&mut self, value: Value) -> [Value; 2] {
        let (ty, word) = (self.type_of(value), self.int_like(value, 32));
        let format = Format::of(&self.module.types, ty);
        let Format { fraction_bits, infinity, .. } = format;
        let exponent_field = |this: &mut Self, number: Value| {
            let bits = this.bits_of(number);
            let field = this.binary_with(And, bits, infinity as i64);
            let field = this.binary_with(LShr, field, fraction_bits.into());
            this.resize(CastOp::ZExt, field, word)
        };

        let field = exponent_field(self, value);
        let (is_tiny, boost) = (
            self.icmp_with(IntPredicate::Eq, field, 0),
            self.power_of_two(ty, fraction_bits, false),
        );
        let boosted = self.binary(FMul, value, boost);
        let normal = self.select(is_tiny, boosted, value);
        let field = exponent_field(self, normal);

        let of_half = format.bias() as i64 - 1;
        let offsets =
            [of_half + i64::from(fraction_bits), of_half].map(|offset| self.int(word, offset));
        let offset = self.select(is_tiny, offsets[0], offsets[1]);
        let exponent = self.binary(Sub, field, offset);
        let bits = self.bits_of(normal);
        let bits = self.binary_with(And, bits, !infinity as i64);
        let bits = self.binary_with(Or, bits, of_half << fraction_bits);
        let fraction = self.cast(CastOp::Bitcast, bits, ty);

        // Zeros, infinities and NaNs stay as they are.
        let above_least = self.binary_with(Sub, field, 1);
        let is_normal = self.icmp_with(IntPredicate::Ult, above_least, 2 * format.bias() as i64);
        let zero = self.zero(word);
        [self.select(is_normal, fraction, value), self.select(is_normal, exponent, zero)]
    }
}
