//! Floating-point intrinsics that are made of comparisons and of the bits of their operands.

use spirel_ir::BinaryOp::*;
use spirel_ir::FloatPredicate::{Oeq, Oge, Ogt, Ole, Olt, One, Uno};
use spirel_ir::*;

use super::metadata_string;
use crate::fault::{Fault, Result};
use crate::legalize::expander::Expander;

/// The fields of a binary floating-point type.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub(super) fraction_bits: u32,
    sign: u64,
    pub(super) infinity: u64,
    /// The bit that makes a NaN quiet.
    pub(super) quiet: u64,
}

impl Format {
    /// The exponent field of 1.
    pub(super) fn bias(self) -> u64 {
        self.infinity >> self.fraction_bits >> 1
    }

    pub(super) fn of(types: &Types, ty: Type) -> Self {
        let fraction_bits = match types[ty].scalar {
            Type::HALF => 10,
            Type::FLOAT => 23,
            Type::DOUBLE => 52,
            _bfloat => 7,
        };
        let sign = 1 << (types[ty].scalar_bits - 1);
        Self {
            fraction_bits,
            sign,
            infinity: sign - (1 << fraction_bits),
            quiet: 1 << (fraction_bits - 1),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rounding {
    Nearest,
    NearestAway,
    Up,
    Down,
    TowardZero,
}

impl Rounding {
    /// The mode that a metadata argument names, unless it is the dynamic one.
    pub(super) fn named(module: &Module, argument: Value) -> Option<Self> {
        Some(match metadata_string(module, argument)? {
            "round.tonearest" => Self::Nearest,
            "round.tonearestaway" => Self::NearestAway,
            "round.upward" => Self::Up,
            "round.downward" => Self::Down,
            "round.towardzero" => Self::TowardZero,
            _ => return None,
        })
    }

    /// How the name of a builtin asks for it.
    pub(super) fn suffix(self) -> Option<&'static str> {
        match self {
            Self::Nearest => Some("_rte"),
            Self::NearestAway => None,
            Self::Up => Some("_rtp"),
            Self::Down => Some("_rtn"),
            Self::TowardZero => Some("_rtz"),
        }
    }
}

impl Expander<'_, '_> {
    /// Arithmetic with the flags of the expanded call, which has some only if it is on floats.
    pub(super) fn flagged_binary(&mut self, op: BinaryOp, lhs: Value, rhs: Value) -> Value {
        let (flags, ty) = (self.flags, self.type_of(lhs));
        self.push(Op::Binary { op, flags, lhs, rhs }, ty)
    }

    /// Two to the `exponent`, or infinity if that is too large.
    pub(super) fn power_of_two(&self, ty: Type, exponent: u32, is_negative: bool) -> Value {
        let Format { fraction_bits, sign, infinity, .. } = Format::of(&self.module.types, ty);
        let all_ones = infinity >> fraction_bits;
        let field = (all_ones / 2 + u64::from(exponent)).min(all_ones);
        self.module
            .const_bits(ty, field << fraction_bits | if is_negative { sign } else { 0 })
            .into()
    }

    pub(super) fn bits_of(&mut self, value: Value) -> Value {
        let ty = self.int_like(value, self.width(value));
        self.cast(CastOp::Bitcast, value, ty)
    }

    /// `minimum`, `maximum` and their `num` forms, all of which put -0 below +0.
    pub(super) fn extremum(&mut self, intrinsic: Intrinsic, a: Value, b: Value) -> Value {
        use Intrinsic::*;
        let ty = self.type_of(a);
        let is_least = matches!(intrinsic, Minimum | MinimumNum);
        let keeps_nan = matches!(intrinsic, Minimum | Maximum);
        let mut result = if keeps_nan || self.flags.contains(Flags::NNAN) {
            self.apply(if is_least { MinNum } else { MaxNum }, ty, &[a, b])
        } else {
            // The library may answer a signalling NaN with a NaN.
            let (wins, is_alone) =
                (self.fcmp(if is_least { Olt } else { Ogt }, a, b), self.fcmp(Uno, b, b));
            let is_chosen = self.binary(Or, wins, is_alone);
            self.select(is_chosen, a, b)
        };
        if !self.flags.contains(Flags::NSZ) {
            let [a_bits, b_bits] = [a, b].map(|value| self.bits_of(value));
            let merged = self.binary(if is_least { Or } else { And }, a_bits, b_bits);
            let (merged, is_tie) = (self.cast(CastOp::Bitcast, merged, ty), self.fcmp(Oeq, a, b));
            result = self.select(is_tie, merged, result);
        }
        if keeps_nan && !self.flags.contains(Flags::NNAN) {
            let Format { infinity, quiet, .. } = Format::of(&self.module.types, ty);
            let (nan, has_nan) =
                (self.module.const_bits(ty, infinity | quiet), self.fcmp(Uno, a, b));
            result = self.select(has_nan, nan.into(), result);
        }
        result
    }

    /// `llvm.is.fpclass`, on the bits, so that a device that flushes subnormals cannot mislead it.
    pub(super) fn is_in_classes(&mut self, value: Value, classes: u64) -> Value {
        let Format { fraction_bits, sign, infinity, quiet } =
            Format::of(&self.module.types, self.type_of(value));
        // The bits that ask for the negative and the positive class, and the magnitudes in both.
        let ranges = [
            (5, 6, 0..1),
            (4, 7, 1..1 << fraction_bits),
            (3, 8, 1 << fraction_bits..infinity),
            (2, 9, infinity..infinity + 1),
            (0, 0, infinity + 1..infinity + quiet),
            (1, 1, infinity + quiet..sign),
        ];
        let bits = self.bits_of(value);
        let magnitude = self.binary_with(And, bits, (sign - 1) as i64);
        let mut result = None;
        for (negative, positive, range) in ranges {
            let (tested, start) = match [negative, positive].map(|bit| classes >> bit & 1 == 1) {
                [false, false] => continue,
                [true, true] => (magnitude, range.start),
                [false, true] => (bits, range.start),
                [true, false] => (bits, range.start | sign),
            };
            let within = self.binary_with(Sub, tested, start as i64);
            let is_in = self.icmp_with(IntPredicate::Ult, within, (range.end - range.start) as i64);
            result = Some(result.map_or(is_in, |earlier| self.binary(Or, earlier, is_in)));
        }
        result.unwrap_or_else(|| self.zero(self.int_like(value, 1)))
    }

    /// Converts only values that are in range; a NaN becomes zero.
    pub(super) fn saturating_conversion(
        &mut self,
        is_signed: bool,
        value: Value,
        ty: Type,
    ) -> Value {
        let (float, width) = (self.type_of(value), self.module.types[ty].scalar_bits);
        let zero = self.zero(float);
        let upper = self.power_of_two(float, width - u32::from(is_signed), false);
        let lower = if is_signed { self.power_of_two(float, width - 1, true) } else { zero };

        let (is_above_lower, is_below_upper) =
            (self.fcmp(Ogt, value, lower), self.fcmp(Olt, value, upper));
        let is_inside = self.binary(And, is_above_lower, is_below_upper);
        let inside = self.select(is_inside, value, zero);
        let mut result =
            self.cast(if is_signed { CastOp::FpToSi } else { CastOp::FpToUi }, inside, ty);
        let mut most = self.int(ty, -1);
        if is_signed {
            let least;
            [least, most] = self.signed_range(ty, width);
            let is_too_low = self.fcmp(Ole, value, lower);
            result = self.select(is_too_low, least, result);
        }
        let is_too_high = self.fcmp(Oge, value, upper);
        self.select(is_too_high, most, result)
    }

    /// The magnitude of `value`, with the sign of `sign` if there is one.
    pub(super) fn with_sign(&mut self, value: Value, sign: Option<Value>) -> Value {
        let ty = self.type_of(value);
        let sign_bit = Format::of(&self.module.types, ty).sign as i64;
        let mut bits = self.bits_of(value);
        bits = self.binary_with(And, bits, !sign_bit);
        if let Some(sign) = sign {
            let sign = self.bits_of(sign);
            let sign = self.binary_with(And, sign, sign_bit);
            bits = self.binary(Or, bits, sign);
        }
        self.cast(CastOp::Bitcast, bits, ty)
    }

    /// `llvm.fptrunc.round`: rounds to nearest, and then steps to a neighbour if the mode wants it.
    pub(super) fn rounded_truncation(
        &mut self,
        value: Value,
        mode: Value,
        ty: Type,
    ) -> Result<Value> {
        let wide = self.type_of(value);
        let mode = Rounding::named(self.module, mode)
            .ok_or_else(|| Fault::invalid("`llvm.fptrunc.round` needs a fixed rounding mode"))?;
        let nearest = self.cast(CastOp::FpTrunc, value, ty);
        if mode == Rounding::Nearest {
            return Ok(nearest);
        }

        // Counting in the bits of a float steps through its magnitudes.
        let step = |this: &mut Self, op, number: Value, condition: Value| {
            let bits = this.bits_of(number);
            let bits_type = this.type_of(bits);
            let amount = this.cast(CastOp::ZExt, condition, bits_type);
            let stepped = this.binary(op, bits, amount);
            this.cast(CastOp::Bitcast, stepped, ty)
        };
        let restored = self.cast(CastOp::FpExt, nearest, wide);
        let [rounded_size, true_size] =
            [restored, value].map(|number| self.with_sign(number, None));
        let (has_grown, is_inexact) =
            (self.fcmp(Ogt, rounded_size, true_size), self.fcmp(One, restored, value));
        let inner = step(self, Sub, nearest, has_grown);
        if mode == Rounding::TowardZero {
            return Ok(inner);
        }
        let outer = step(self, Add, inner, is_inexact);
        let zero = self.zero(wide);
        let (goes_out, otherwise) = match mode {
            Rounding::Up => (self.fcmp(Ogt, value, zero), inner),
            Rounding::Down => (self.fcmp(Olt, value, zero), inner),
            _ => {
                let [near, far] =
                    [inner, outer].map(|number| self.cast(CastOp::FpExt, number, wide));
                let (below, above) =
                    (self.binary(FSub, value, near), self.binary(FSub, far, value));
                (self.fcmp(Oeq, below, above), nearest)
            }
        };
        Ok(self.select(goes_out, outer, otherwise))
    }
}
