//! Steps on integers of any width, and on vectors of them.

use super::builder::{Builder, Value};
use super::literals::Bits;
use super::types::Type;

pub const PREDICATES: &str = "eq ne ult ule ugt uge slt sle sgt sge";

pub fn arithmetic(builder: &mut Builder) {
    let [left, right] = builder.values(builder.int_type());
    let result = builder.binary(builder.random.word("add sub mul and or xor"), &left, &right);
    builder.keep(result);
}

/// Operations whose flags promise something, on operands that are halved to keep the promise.
pub fn flagged(builder: &mut Builder) {
    let ty = builder.type_where(|ty| ty.is_int() && ty.bits() > 1);
    let (one, is_signed) = (Value::int(ty, 1), builder.random.one_in(2));
    let (halve, flag) = if is_signed { ("ashr", "nsw") } else { ("lshr", "nuw") };
    let [left, right] = builder.values(ty).map(|value| builder.binary(halve, &value, &one));
    let wider = ty.of_ints(ty.bits() + builder.random.within(1..=40));
    let result = match builder.random.below(6) {
        0 => builder.binary(&format!("add {flag}"), &left, &right),
        1 => builder.cast(&format!("trunc {flag}"), &left, ty.of_ints(ty.bits() - 1)),
        2 => {
            let doubled = builder.binary(&format!("shl {flag}"), &left, &one);
            builder.keep(doubled.clone());
            builder.binary(&format!("{halve} exact"), &doubled, &one)
        }
        3 if is_signed => builder.binary("sub nsw", &left, &right),
        3 => builder.cast("zext nneg", &left, wider),
        4 if !is_signed => {
            builder.compare(&format!("samesign {}", builder.random.word(PREDICATES)), &left, &right)
        }
        _ => {
            let (extend, doubled) =
                (if is_signed { "sext" } else { "zext" }, ty.of_ints(2 * ty.bits()));
            let [left, right] = [left, right].map(|value| builder.cast(extend, &value, doubled));
            let product = builder.binary(&format!("mul {flag}"), &left, &right);
            let high = builder.binary(halve, &product, &Value::int(doubled, ty.bits() - 1));
            builder.cast("trunc", &high, ty)
        }
    };
    builder.keep(result);
}

pub fn shift(builder: &mut Builder) {
    let ty = builder.int_type();
    let (value, amount) = (builder.value(ty), builder.below(ty, ty.bits()));
    let result = match builder.random.one_in(4) {
        true => builder.intrinsic(builder.random.word("sshl.sat ushl.sat"), ty, &[&value, &amount]),
        false => builder.binary(builder.random.word("shl lshr ashr"), &value, &amount),
    };
    builder.keep(result);
}

pub fn division(builder: &mut Builder) {
    let operator = builder.random.word("udiv urem sdiv srem");
    let [dividend, divisor] = division_operands(builder, builder.int_type(), operator);
    let result = builder.binary(operator, &dividend, &divisor);
    builder.keep(result);
}

/// Operands for which `operator` neither divides by zero nor overflows.
pub fn division_operands(builder: &mut Builder, ty: Type, operator: &str) -> [Value; 2] {
    let mut dividend = builder.value(ty);
    let divisor = builder.drawn(ty, |random| Bits::any_but_zero(random, ty.bits()));
    if operator.starts_with('s') {
        let is_least = builder.compare("eq", &dividend, &Value::splat(ty, &Bits::sign(ty.bits())));
        let negates = builder.compare("eq", &divisor, &Value::int(ty, -1));
        let overflows = builder.binary("and", &is_least, &negates);
        dividend = builder.select(&overflows, &Value::zero(ty), &dividend);
    }
    [dividend, divisor]
}

pub fn comparison(builder: &mut Builder) {
    let [left, right] = builder.values(builder.int_type());
    let condition = builder.compare(builder.random.word(PREDICATES), &left, &right);
    builder.keep(condition.clone());
    if builder.random.one_in(2) {
        let ty = if left.ty.lanes == 0 { builder.any_type() } else { builder.ints_like(left.ty) };
        let [then, otherwise] = builder.values(ty);
        let chosen = builder.select(&condition, &then, &otherwise);
        builder.keep(chosen);
    }
}

pub fn resize(builder: &mut Builder) {
    let value = builder.value(builder.int_type());
    let ty = builder.ints_like(value.ty);
    let operator =
        if ty.bits() < value.ty.bits() { "trunc" } else { builder.random.word("zext sext") };
    builder.keep_cast(operator, &value, ty);
}

pub fn bits(builder: &mut Builder) {
    let name = builder.random.word("ctpop ctlz cttz bitreverse bswap abs");
    let mut ty = builder.int_type();
    if name == "bswap" {
        ty = ty.of_ints(ty.bits().next_multiple_of(16));
    }
    let (value, edge_is_poison) = (builder.value(ty), Value::zero(Type::BOOL));
    match name {
        "ctlz" | "cttz" | "abs" => builder.keep_intrinsic(name, ty, &[&value, &edge_is_poison]),
        _ => builder.keep_intrinsic(name, ty, &[&value]),
    }
}

pub fn funnel_shift(builder: &mut Builder) {
    // The host cannot reduce the amount modulo any other great width.
    let ty = builder.type_where(|ty| ty.is_int() && (ty.bits() <= 128 || ty.bits() == 256));
    let [high, low] = builder.values(ty);
    let low = builder.random.pick(&[&low, &low, &high]);
    let amount = match builder.random.one_in(2) {
        true => builder.below(ty, ty.bits() + 1),
        false => builder.value(ty),
    };
    builder.keep_intrinsic(builder.random.word("fshl fshr"), ty, &[&high, low, &amount]);
}

pub fn overflow(builder: &mut Builder) {
    let ty = builder.int_type();
    let [left, right] = builder.values(ty);
    let name = format!("{}.with.overflow", builder.random.word("sadd uadd ssub usub smul umul"));
    builder.keep_members(&name, &[ty, ty.mask()], &[&left, &right]);
}

pub fn clamping(builder: &mut Builder) {
    let [left, right] = builder.values(builder.int_type());
    let name = builder.random.word("sadd.sat uadd.sat ssub.sat usub.sat smax smin umax umin");
    builder.keep_intrinsic(name, left.ty, &[&left, &right]);
}

pub fn three_way(builder: &mut Builder) {
    let [left, right] = builder.values(builder.int_type());
    let ty = left.ty.of_ints(builder.ints_like(left.ty).bits().max(2));
    builder.keep_intrinsic(builder.random.word("scmp ucmp"), ty, &[&left, &right]);
}

pub fn fixed_point(builder: &mut Builder) {
    let operator = builder.random.word("smul umul sdiv udiv");
    // The host cannot divide in a vector that it has to lengthen.
    let most_lanes = if operator.ends_with("div") { 0 } else { 5 };
    let fits = |ty: Type| ty.is_int() && (4..=64).contains(&ty.bits()) && ty.lanes <= most_lanes;
    let ty = builder.type_where(fits);
    let (bits, is_signed) = (ty.bits(), operator.starts_with('s'));
    let (saturates, scale) = (builder.random.one_in(2), builder.random.below(bits - 1));
    // Without saturation, the operands are narrow enough for the result to fit.
    let narrow = |builder: &mut Builder, width: u32| {
        let width = if saturates { bits } else { width };
        builder.drawn(ty, |random| Bits::any_int(random, width).extended(bits, is_signed))
    };
    let (left, right) = match operator.ends_with("mul") {
        true => (narrow(builder, (bits + scale) / 2), narrow(builder, (bits + scale) / 2)),
        false => (
            narrow(builder, bits - scale - 1),
            builder.drawn(ty, |random| Bits::any_but_zero(random, bits)),
        ),
    };
    let name = format!("{operator}.fix{}", if saturates { ".sat" } else { "" });
    builder.keep_intrinsic(&name, ty, &[&left, &right, &Value::int(Type::I32, scale)]);
}

/// Operations that give back their operand.
pub fn hint(builder: &mut Builder) {
    let value = builder.any_value();
    if value.ty.is_int() && value.ty.lanes == 0 && builder.random.one_in(2) {
        let holds = builder.compare("uge", &value, &Value::zero(value.ty));
        builder.line(format!("call void @llvm.assume({holds})"));
        builder.keep_intrinsic("expect", value.ty, &[&value, &Value::zero(value.ty)]);
    } else {
        builder.produce(value.ty, format!("freeze {value}"));
    }
}
