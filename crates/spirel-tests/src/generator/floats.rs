//! Steps on floats, with the operations whose results are exact or correctly rounded.

use super::builder::{Builder, Value};
use super::literals::Bits;
use super::types::{Format, Scalar, Type};

const PREDICATES: &str = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true";

/// The types for which the host has every operation, and rounds once.
fn host_type(builder: &Builder) -> Type {
    builder.type_where(|ty| !ty.is_int() && ty.bits() >= 32)
}

pub fn arithmetic(builder: &mut Builder) {
    if builder.random.one_in(6) {
        let [left, right, addend] = builder.values(host_type(builder));
        return builder.keep_intrinsic("fma", left.ty, &[&left, &right, &addend]);
    }
    let [left, right] = builder.values(builder.float_type());
    let result = builder.binary(builder.random.word("fadd fsub fmul fdiv frem"), &left, &right);
    builder.keep(result);
}

pub fn comparison(builder: &mut Builder) {
    let [left, right] = builder.values(builder.float_type());
    let condition = builder.compare(builder.random.word(PREDICATES), &left, &right);
    builder.keep(condition);
}

pub fn unary(builder: &mut Builder) {
    let value = builder.value(builder.float_type());
    let names = "fneg copysign fabs floor ceil trunc rint nearbyint round roundeven";
    match builder.random.word(names) {
        "fneg" => builder.produce(value.ty, format!("fneg {value}")),
        "copysign" => {
            let sign = builder.value(value.ty);
            builder.keep_intrinsic("copysign", value.ty, &[&value, &sign]);
        }
        name => builder.keep_intrinsic(name, value.ty, &[&value]),
    }
}

pub fn extremum(builder: &mut Builder) {
    let [left, right] = builder.values(builder.float_type());
    let name = builder.random.word("minimum maximum minimumnum maximumnum minnum maxnum");
    let mut result = builder.intrinsic(name, left.ty, &[&left, &right]);
    if matches!(name, "minnum" | "maxnum") {
        result = without_negative_zero(builder, &result);
    }
    builder.keep(result);
}

/// For the operations that may take either of two zeros.
pub fn without_negative_zero(builder: &mut Builder, value: &Value) -> Value {
    builder.binary("fadd", value, &Value::zero(value.ty))
}

pub fn resize(builder: &mut Builder) {
    let value = builder.value(builder.float_type());
    let others = Format::ALL.into_iter().filter(|format| format.bits != value.ty.bits());
    let ty = Scalar::Float(builder.random.pick(&Vec::from_iter(others))).times(value.ty.lanes);
    builder.keep_cast(if ty.bits() < value.ty.bits() { "fptrunc" } else { "fpext" }, &value, ty);
}

pub fn to_integer(builder: &mut Builder) {
    let name = builder.random.word("fptosi fptoui fptosi.sat fptoui.sat lrint llrint lround");
    let from = match name {
        "lround" => builder.type_where(|ty| !ty.is_int() && ty.bits() >= 32 && ty.lanes == 0),
        _ if name.starts_with('l') => host_type(builder),
        _ => builder.float_type(),
    };
    let (value, ty) = (builder.value(from), builder.ints_like(from));
    match name {
        "fptosi" | "fptoui" => {
            let is_signed = name == "fptosi";
            let value = within(builder, &value, is_signed, ty.bits() - u32::from(is_signed));
            builder.keep_cast(name, &value, ty);
        }
        "fptosi.sat" | "fptoui.sat" => {
            // The host has no saturating conversion to more bits than this.
            builder.keep_intrinsic(name, ty.of_ints(ty.bits().min(128)), &[&value]);
        }
        _ => {
            let value = within(builder, &value, true, 63);
            builder.keep_intrinsic(name, ty.of_ints(64), &[&value]);
        }
    }
}

/// The value where its whole part has no more than `bits` bits besides a sign, and zero elsewhere.
fn within(builder: &mut Builder, value: &Value, is_signed: bool, bits: u32) -> Value {
    let format = value.ty.format().expect("the value is a float");
    let bound = |is_negative, power| {
        Value::splat(value.ty, &Bits::power_of_two(format, is_negative, power))
    };
    let is_above = match is_signed {
        true if bits <= format.bias() => builder.compare("oge", value, &bound(true, bits)),
        true => builder.compare("ogt", value, &bound(true, bits)),
        false => builder.compare("ogt", value, &bound(true, 0)),
    };
    let is_below = builder.compare("olt", value, &bound(false, bits));
    let fits = builder.binary("and", &is_above, &is_below);
    builder.select(&fits, value, &Value::zero(value.ty))
}

pub fn from_integer(builder: &mut Builder) {
    let value = builder.value(builder.type_where(|ty| ty.is_int() && ty.bits() < 1024));
    let format = match builder.random.pick(&Format::ALL) {
        // From such a width, the host never overflows to infinity.
        _ if value.ty.bits() > 128 => Format::DOUBLE,
        // The host goes through `float`, and would round twice.
        Format::BFLOAT if value.ty.bits() > Format::FLOAT.fraction_bits => Format::FLOAT,
        format => format,
    };
    let ty = Scalar::Float(format).times(value.ty.lanes);
    builder.keep_cast(builder.random.word("sitofp uitofp"), &value, ty);
}

pub fn classify(builder: &mut Builder) {
    let mut value = builder.value(builder.float_type());
    if builder.random.one_in(2) {
        // Only here do signalling NaNs come in.
        let bits = builder.value(value.ty.of_ints(value.ty.bits()));
        value = builder.cast("bitcast", &bits, value.ty);
    }
    let classes = Value::splat(Type::I32, &Bits::any_int(&builder.random, 10).extended(32, false));
    builder.keep_intrinsic("is.fpclass", value.ty.mask(), &[&value, &classes]);
}

pub fn exponent(builder: &mut Builder) {
    let name = builder.random.word("ldexp frexp modf");
    let ty = if name == "modf" { host_type(builder) } else { builder.float_type() };
    let (value, exponents) = (builder.value(ty), ty.of_ints(32));
    match name {
        "ldexp" => {
            let width = builder.random.pick(&[4, 6, 9, 12, 32]);
            let exponent =
                builder.drawn(exponents, |random| Bits::any_int(random, width).extended(32, true));
            builder.keep_intrinsic("ldexp", ty, &[&value, &exponent]);
        }
        "frexp" => {
            // The exponent of an infinity or a NaN is unspecified.
            let finite = within(builder, &value, true, u32::from(u16::MAX));
            builder.keep_members("frexp", &[ty, exponents], &[&finite]);
        }
        _ => builder.keep_members("modf", &[ty, ty], &[&value]),
    }
}

pub fn constrained(builder: &mut Builder) {
    let [left, right] = builder.values(host_type(builder));
    let rounding = r#"metadata !"round.tonearest""#;
    let name = builder.random.word("fadd fsub fmul fdiv fma fcmp floor rint");
    let (ty, arguments) = match name {
        "fma" => (left.ty, format!("{left}, {right}, {left}, {rounding}")),
        "fcmp" => {
            let predicate = builder.random.word("oeq ogt ole one ueq ult uge uno");
            (left.ty.mask(), format!(r#"{left}, {right}, metadata !"{predicate}""#))
        }
        "floor" => (left.ty, left.to_string()),
        "rint" => (left.ty, format!("{left}, {rounding}")),
        _ => (left.ty, format!("{left}, {right}, {rounding}")),
    };
    let callee = format!("@llvm.experimental.constrained.{name}");
    builder.produce(ty, format!(r#"call {ty} {callee}({arguments}, metadata !"fpexcept.ignore")"#));
}
