//! Moves the long operations on wide integers into functions, one for each operation and type.
//!
//! The functions are written on the wide types themselves, and are cut into limbs like any other.

use foldhash::{HashMap, HashMapExt};
use spirel_ir::BinaryOp::*;
use spirel_ir::IntPredicate::*;
use spirel_ir::*;

use super::{LIMB, LIMB_BITS};
use crate::legalize::functions::new_function;
use crate::legalize::types::bits::{Folding, Values};
use crate::legalize::types::legality::Needs;
use crate::legalize::types::{Work, bfloat};

/// A product of more bits than this is too long to repeat at each use.
const MAX_INLINE_PRODUCT: u32 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Helper {
    Binary(BinaryOp, Type),
    Cast(CastOp, Type, Type),
}

/// Replaces the operations by calls. If any multiplication remains, returns the builtin for it.
pub fn outline(work: &mut Work) -> Option<Global> {
    let Program { module, bodies } = &mut *work.program;
    let legality = work.tables.view(module, work.target);
    let (mut functions, mut new_bodies) = (HashMap::new(), Vec::new());
    let mut multiplies = false;
    let chosen =
        |needs: &Option<Needs>| needs.is_some_and(|needs| needs.contains(Needs::OUTLINING));
    for (body, _) in bodies.iter_mut().zip(&work.needs).filter(|(_, needs)| chosen(needs)) {
        for inst in (0..body.inst_count()).map(Inst::new) {
            if !legality.of_inst(body, inst).contains(Needs::OUTLINING) {
                continue;
            }
            let InstData { op, ty } = body[inst];
            multiplies |= matches!(op, Op::Binary { op: Mul, .. });
            let (helper, args) = match op {
                Op::Binary { op: Mul, .. }
                    if module.types[ty].scalar_bits <= MAX_INLINE_PRODUCT =>
                {
                    continue;
                }
                Op::Binary { op, lhs, rhs, .. } => {
                    (Helper::Binary(op, ty), Values::from_slice(&[lhs, rhs]))
                }
                Op::Cast { op, operand, .. } => (
                    Helper::Cast(op, body.type_of(module, operand), ty),
                    Values::from_slice(&[operand]),
                ),
                _ => continue,
            };
            let function = *functions.entry(helper).or_insert_with(|| {
                let body = define(module, helper);
                let function = body.function;
                new_bodies.push(body);
                function
            });
            body[inst].op = body.call(module, function, &args);
        }
    }
    bodies.extend(new_bodies);
    let builtin = multiplies
        .then(|| declare(module, "__spirv_ocl_u_mul_hi.limb".into(), LIMB, &[LIMB; 2], false));
    work.survey();
    builtin
}

fn declare(
    module: &Module,
    name: String,
    result: Type,
    params: &[Type],
    is_defined: bool,
) -> Global {
    let signature = module.types.function(result, params);
    module.globals.push(new_function(module, name, signature, is_defined))
}

fn define(module: &Module, helper: Helper) -> Body {
    let name = |ty: Type| match module.types[ty] {
        TypeData { class: Class::Int, scalar_bits, .. } => format!("i{scalar_bits}"),
        TypeData { kind: TypeKind::Float(FloatKind::BFloat), .. } => "bf16".to_owned(),
        TypeData { scalar_bits, .. } => format!("f{scalar_bits}"),
    };
    let function = match helper {
        Helper::Binary(op, ty) => {
            declare(module, format!("spirel.{}.{}", op.keyword(), name(ty)), ty, &[ty; 2], true)
        }
        Helper::Cast(op, from, to) => declare(
            module,
            format!("spirel.{}.{}.{}", op.keyword(), name(to), name(from)),
            to,
            &[from],
            true,
        ),
    };
    let mut builder = Builder::new(module, function);
    let first = builder.param(0);
    let result = match helper {
        Helper::Binary(Mul, _) => builder.binary(Mul, first, builder.param(1)),
        Helper::Binary(op, _) => divide(&mut builder, op),
        Helper::Cast(op @ (CastOp::UiToFp | CastOp::SiToFp), _, to) => {
            to_float(&mut builder, first, op == CastOp::SiToFp, to)
        }
        Helper::Cast(op, _, to) => from_float(&mut builder, first, op == CastOp::FpToSi, to),
    };
    builder.ret(Some(result));
    builder.finish()
}

/// The absolute value of an integer, as an unsigned one, and whether it was negative.
pub fn magnitude(builder: &mut Builder, value: Value, is_signed: bool) -> (Value, Option<Value>) {
    let is_negative = is_signed.then(|| builder.icmp_with(Slt, value, 0));
    (with_sign(builder, value, is_negative), is_negative)
}

/// An integer or a float, negated if `is_negative`.
pub fn with_sign(builder: &mut Builder, value: Value, is_negative: Option<Value>) -> Value {
    let Some(is_negative) = is_negative else { return value };
    let ty = builder.type_of(value);
    let negated = match builder.module.types[ty].class {
        Class::Float => builder.push(Op::FNeg { flags: Flags::empty(), operand: value }, ty),
        _ => builder.binary(Sub, builder.zero(ty), value),
    };
    builder.select(is_negative, negated, value)
}

fn divide(builder: &mut Builder, op: BinaryOp) -> Value {
    let (is_signed, wants_quotient) = (matches!(op, SDiv | SRem), matches!(op, UDiv | SDiv));
    let (dividend, mut is_negative) = magnitude(builder, builder.param(0), is_signed);
    let (divisor, divisor_is_negative) = magnitude(builder, builder.param(1), is_signed);
    if wants_quotient {
        is_negative = is_negative.zip(divisor_is_negative).map(|(a, b)| builder.binary(Xor, a, b));
    }
    let (ty, width) = (builder.type_of(dividend), builder.width(dividend));
    let entry = builder.current_block();
    let [short, long, done] = [(); 3].map(|()| builder.new_block());
    let either = builder.binary(Or, dividend, divisor);
    let upper = builder.binary_with(LShr, either, LIMB_BITS.into());
    let both_fit = builder.icmp_with(Eq, upper, 0);
    builder.branch(both_fit, short, long);

    builder.enter(short);
    let [a, b] = [dividend, divisor].map(|value| builder.cast(CastOp::Trunc, value, LIMB));
    let limb = builder.binary(if wants_quotient { UDiv } else { URem }, a, b);
    let short_result = builder.cast(CastOp::ZExt, limb, ty);
    builder.jump(done);

    // One bit a turn leaves the dividend for the remainder, and a bit of the quotient takes its room.
    builder.enter(long);
    let phis @ [bits, remainder, turns] = [ty, ty, Type::I32].map(|ty| builder.phi(ty));
    let top = builder.binary_with(LShr, bits.into(), i64::from(width) - 1);
    let doubled = builder.binary_with(Shl, remainder.into(), 1);
    let partial = builder.binary(Or, doubled, top);
    let fits = builder.icmp(Uge, partial, divisor);
    let reduced = builder.binary(Sub, partial, divisor);
    let remainder = builder.select(fits, reduced, partial);
    let moved = builder.binary_with(Shl, bits.into(), 1);
    let digit = builder.cast(CastOp::ZExt, fits, ty);
    let quotient = builder.binary(Or, moved, digit);
    let turns = builder.binary_with(Add, turns.into(), 1);
    let first = [dividend, builder.zero(ty), builder.zero(Type::I32)];
    for (phi, (first, next)) in
        phis.into_iter().zip(first.into_iter().zip([quotient, remainder, turns]))
    {
        builder.set_incoming(phi, &[(first, entry), (next, long)]);
    }
    let is_done = builder.icmp_with(Eq, turns, width.into());
    builder.branch(is_done, done, long);

    builder.enter(done);
    let result = builder.phi(ty);
    let long_result = if wants_quotient { quotient } else { remainder };
    builder.set_incoming(result, &[(short_result, short), (long_result, long)]);
    with_sign(builder, result.into(), is_negative)
}

/// The float that a conversion works in, and its encoding.
struct Working {
    float: Type,
    integer: Type,
    fraction_bits: i64,
    bias: i64,
}

impl Working {
    fn of(ty: Type) -> Self {
        match ty {
            Type::DOUBLE => Self { float: ty, integer: Type::I64, fraction_bits: 52, bias: 1023 },
            _ => Self { float: Type::FLOAT, integer: Type::I32, fraction_bits: 23, bias: 127 },
        }
    }
}

/// Shifts the value down into one limb, whose lowest bit tells whether anything was lost. That
/// leaves enough bits below those of a `double` for the native conversion to round rightly.
fn to_float(builder: &mut Builder, value: Value, is_signed: bool, ty: Type) -> Value {
    const KEPT_BITS: u32 = 56;
    let (mut value, is_negative) = magnitude(builder, value, is_signed);
    let (integer, width) = (builder.type_of(value), builder.width(value));
    let mut exponent = builder.zero(Type::I32);
    let mut step = (width - KEPT_BITS).next_power_of_two() / 2;
    while step >= LIMB_BITS - KEPT_BITS {
        let above = builder.binary_with(LShr, value, (KEPT_BITS + step).into());
        let is_large = builder.icmp_with(Ne, above, 0);
        let lost = builder.binary_with(Shl, value, (width - step).into());
        let is_inexact = builder.icmp_with(Ne, lost, 0);
        let sticky = builder.cast(CastOp::ZExt, is_inexact, integer);
        let shifted = builder.binary_with(LShr, value, step.into());
        let shifted = builder.binary(Or, shifted, sticky);
        value = builder.select(is_large, shifted, value);
        let raised = builder.fold_with(Add, exponent, step.into());
        exponent = builder.select(is_large, raised, exponent);
        step /= 2;
    }
    let limb = builder.cast(CastOp::Trunc, value, LIMB);
    // A `float` holds all the integers of a `half` exactly.
    let Working { float, integer: bits, fraction_bits, bias } = Working::of(ty);
    let fraction = match builder.module.types[ty].kind {
        TypeKind::Float(FloatKind::BFloat) => {
            bfloat::from_integer(builder, CastOp::UiToFp, limb, float)
        }
        _ => builder.cast(CastOp::UiToFp, limb, float),
    };
    // A limb that is scaled at all is large, so the greatest factor overflows as any greater would.
    let greatest = builder.int(builder.type_of(exponent), bias);
    let is_too_great = builder.icmp(IntPredicate::Ugt, exponent, greatest);
    let exponent = builder.select(is_too_great, greatest, exponent);
    let field = builder.binary_with(Add, exponent, bias);
    let field = builder.resize(CastOp::ZExt, field, bits);
    let factor = builder.binary_with(Shl, field, fraction_bits);
    let factor = builder.cast(CastOp::Bitcast, factor, float);
    let scaled = builder.binary(BinaryOp::FMul, fraction, factor);
    // The target may have no arithmetic on the narrow type.
    let signed = with_sign(builder, scaled, is_negative);
    builder.cast(CastOp::FpTrunc, signed, ty)
}

/// Shifts the significand to where the exponent puts it.
fn from_float(builder: &mut Builder, value: Value, is_signed: bool, ty: Type) -> Value {
    let Working { float, integer, fraction_bits, bias } = Working::of(builder.type_of(value));
    let value = builder.cast(CastOp::FpExt, value, float);
    let bits = builder.cast(CastOp::Bitcast, value, integer);
    let is_negative = is_signed.then(|| builder.icmp_with(Slt, bits, 0));
    let fraction = builder.binary_with(And, bits, (1 << fraction_bits) - 1);
    let significand = builder.binary_with(Or, fraction, 1 << fraction_bits);
    let field = builder.binary_with(LShr, bits, fraction_bits);
    let field = builder.binary_with(And, field, 2 * bias + 1);
    let left = builder.binary_with(Sub, field, bias + fraction_bits);
    let zero = builder.zero(integer);
    let right = builder.binary(Sub, zero, left);
    let left = builder.intrinsic(Intrinsic::SMax, integer, &[left, zero]);
    let right = builder.intrinsic(Intrinsic::SMax, integer, &[right, zero]);
    let right = builder.intrinsic(
        Intrinsic::SMin,
        integer,
        &[right, builder.int(integer, fraction_bits + 1)],
    );
    let whole = builder.binary(LShr, significand, right);
    let [whole, left] = [whole, left].map(|value| builder.cast(CastOp::ZExt, value, ty));
    let result = builder.binary(Shl, whole, left);
    with_sign(builder, result, is_negative)
}
