//! Computes on `bfloat` in `float`, whose upper half it is.
//!
//! A `float` is precise enough that the basic operations can round twice without harm. Whatever
//! starts from more bits is first rounded to odd, which keeps in the last bit that something was
//! lost (Boldo and Melquiond, "Emulation of FMA and correctly rounded sums", 2008).

use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use super::integers::magnitude;
use super::legality::{Legality, Needs};
use crate::fault::Result;

/// The bits of a `float` that a `bfloat` lacks.
const EXTRA_BITS: i64 = 16;
const FLOAT_PRECISION: u32 = 24;
const QUIET_BIT: i64 = 1 << 22;

pub fn run(legality: Legality, body: &Body) -> Result<Body> {
    let has_conversions = legality.target.has_float(FloatKind::BFloat);
    let is_bfloat = |ty| legality.of_type(ty).contains(Needs::BFLOAT);
    super::rebuild(legality, body, Needs::BFLOAT, |rewriter, inst| {
        let InstData { op, ty } = body[inst];
        // This changes the sign alone, even that of a NaN.
        let is_exact = matches!(op, Op::FNeg { .. });
        let converts = has_conversions && !is_exact;
        let operand_in_float = |rewriter: &mut Rewriter, old| match rewriter.get(old) {
            new if !is_bfloat(rewriter.type_of(new)) => new,
            new if converts => cast_lanes(rewriter, CastOp::FpExt, new, Type::FLOAT),
            new => extend(rewriter, new),
        };
        let float = legality.module.types.shaped_like(ty, Type::FLOAT);
        let wide = match op {
            Op::Cast { op, operand, .. } => {
                let operand = operand_in_float(rewriter, operand);
                match op {
                    CastOp::FpTrunc => from_float(rewriter, operand, float),
                    CastOp::UiToFp | CastOp::SiToFp => from_integer(rewriter, op, operand, float),
                    _ => rewriter.cast(op, operand, ty),
                }
            }
            Op::Intrinsic { args, .. } => {
                let args = [0, 1, 2].map(|index| operand_in_float(rewriter, body[args][index]));
                fused_multiply_add(rewriter, args, float)
            }
            _ => super::reissue(
                rewriter,
                inst,
                if is_bfloat(ty) { float } else { ty },
                operand_in_float,
            ),
        };
        let result = if !is_bfloat(ty) {
            wide
        } else if converts {
            rewriter.cast(CastOp::FpTrunc, wide, ty)
        } else {
            narrow(rewriter, wide, ty, is_exact)
        };
        rewriter.set(inst, result);
        Ok(())
    })
}

/// Casts each lane of `value` to a `scalar`.
fn cast_lanes(builder: &mut Builder, op: CastOp, value: Value, scalar: Type) -> Value {
    builder.cast(op, value, builder.module.types.shaped_like(builder.type_of(value), scalar))
}

fn extend(builder: &mut Builder, value: Value) -> Value {
    if let Some(bits) = builder.module.as_bits(value) {
        let float = builder.module.types.shaped_like(builder.type_of(value), Type::FLOAT);
        return builder.module.const_bits(float, bits << EXTRA_BITS).into();
    }
    let bits = cast_lanes(builder, CastOp::Bitcast, value, Type::I16);
    let bits = cast_lanes(builder, CastOp::ZExt, bits, Type::I32);
    let bits = builder.binary_with(Shl, bits, EXTRA_BITS);
    cast_lanes(builder, CastOp::Bitcast, bits, Type::FLOAT)
}

fn narrow(builder: &mut Builder, value: Value, ty: Type, is_exact: bool) -> Value {
    let mut bits = cast_lanes(builder, CastOp::Bitcast, value, Type::I32);
    if !is_exact {
        // Just under a half, and the lowest kept bit to send a tie to the even side.
        let kept = builder.binary_with(LShr, bits, EXTRA_BITS);
        let is_odd = builder.binary_with(And, kept, 1);
        let bias = builder.binary_with(Add, is_odd, (1 << (EXTRA_BITS - 1)) - 1);
        let rounded = builder.binary(Add, bits, bias);
        let is_nan = builder.fcmp(FloatPredicate::Uno, value, value);
        let quiet = builder.binary_with(Or, bits, QUIET_BIT);
        bits = builder.select(is_nan, quiet, rounded);
    }
    let bits = builder.binary_with(LShr, bits, EXTRA_BITS);
    let bits = cast_lanes(builder, CastOp::Trunc, bits, Type::I16);
    builder.cast(CastOp::Bitcast, bits, ty)
}

/// Turns the `nearest` float into the odd neighbour of a result that lies `error` away from it.
fn round_to_odd(builder: &mut Builder, nearest: Value, error: Value) -> Value {
    let bits = cast_lanes(builder, CastOp::Bitcast, nearest, Type::I32);
    let zero = builder.zero(builder.type_of(error));
    let is_inexact = builder.fcmp(FloatPredicate::One, error, zero);
    let is_too_high = builder.fcmp(FloatPredicate::Olt, error, zero);
    let is_negative = builder.icmp_with(IntPredicate::Slt, bits, 0);
    let overshot = builder.binary(Xor, is_too_high, is_negative);
    let step = cast_lanes(builder, CastOp::ZExt, overshot, Type::I32);
    let toward_zero = builder.binary(Sub, bits, step);
    let odd = builder.binary_with(Or, toward_zero, 1);
    let bits = builder.select(is_inexact, odd, bits);
    cast_lanes(builder, CastOp::Bitcast, bits, Type::FLOAT)
}

fn from_float(builder: &mut Builder, value: Value, float: Type) -> Value {
    let nearest = builder.cast(CastOp::FpTrunc, value, float);
    if nearest == value {
        return value;
    }
    let back = builder.cast(CastOp::FpExt, nearest, builder.type_of(value));
    let error = builder.binary(FSub, value, back);
    round_to_odd(builder, nearest, error)
}

/// Converts to `float`, rounding to odd.
pub fn from_integer(builder: &mut Builder, op: CastOp, value: Value, float: Type) -> Value {
    let width = builder.width(value);
    if width <= FLOAT_PRECISION {
        return builder.cast(op, value, float);
    }
    let (size, is_negative) = magnitude(builder, value, op == CastOp::SiToFp);
    // Copying the top bit downward gives a mask of the bits that a float has no room for.
    let mut lost = builder.binary_with(LShr, size, FLOAT_PRECISION.into());
    for step in 0..(width - FLOAT_PRECISION).next_power_of_two().ilog2() {
        let copy = builder.binary_with(LShr, lost, 1 << step);
        lost = builder.binary(Or, lost, copy);
    }
    let below = builder.binary(And, size, lost);
    let sticky = builder.binary(Add, below, lost);
    let marked = builder.binary(Or, size, sticky);
    let kept = builder.binary_with(Xor, lost, -1);
    let odd = builder.binary(And, marked, kept);
    let result = builder.cast(CastOp::UiToFp, odd, float);
    super::integers::with_sign(builder, result, is_negative)
}

fn fused_multiply_add(builder: &mut Builder, [a, b, c]: [Value; 3], float: Type) -> Value {
    let fma =
        |builder: &mut Builder, addend| builder.intrinsic(Intrinsic::Fma, float, &[a, b, addend]);
    let nearest = fma(builder, c);
    // Taking the sum from its larger term is exact, and adding the other then gives the error.
    let negated = builder.push(Op::FNeg { flags: Flags::empty(), operand: nearest }, float);
    let product_left = fma(builder, negated);
    let after_product = builder.binary(FAdd, product_left, c);
    let addend_left = builder.binary(FSub, c, nearest);
    let after_addend = fma(builder, addend_left);
    let product = builder.binary(FMul, a, b);
    let [product, addend] =
        [product, c].map(|term| builder.intrinsic(Intrinsic::FAbs, float, &[term]));
    let product_is_larger = builder.fcmp(FloatPredicate::Oge, product, addend);
    let error = builder.select(product_is_larger, after_product, after_addend);
    round_to_odd(builder, nearest, error)
}
