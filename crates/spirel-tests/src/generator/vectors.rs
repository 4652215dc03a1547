//! Steps that move, combine or reinterpret the lanes of vectors.

use super::builder::{Builder, Value};
use super::floats::without_negative_zero;
use super::list;
use super::literals::Bits;
use super::types::{Format, Scalar, Type};

pub fn shuffle(builder: &mut Builder) {
    let [first, second] = builder.values(builder.vector_type());
    let (random, lanes) = (&builder.random, first.ty.lanes);
    let ty = first.ty.scalar.any_vector(random);
    let (start, is_run) = (random.below(2 * lanes), random.one_in(3));
    let hole = random.one_in(3).then(|| random.below(ty.lanes));
    let picks = (0..ty.lanes).map(|lane| match is_run {
        _ if hole == Some(lane) => "i32 poison".into(),
        true => format!("i32 {}", (start + lane) % (2 * lanes)),
        false => format!("i32 {}", random.below(2 * lanes)),
    });
    let picks = format!("{} <{}>", ty.of_ints(32), list(picks));
    let mut result = builder.emit(ty, format!("shufflevector {first}, {second}, {picks}"));
    if let Some(hole) = hole {
        let filling = builder.value(ty.scalar.alone());
        result = builder.emit(ty, format!("insertelement {result}, {filling}, i32 {hole}"));
    }
    builder.keep(result);
}

pub fn lane(builder: &mut Builder) {
    let vector = builder.value(builder.vector_type());
    let (scalar, index) = (vector.ty.scalar.alone(), builder.index(vector.ty.lanes));
    if builder.random.one_in(2) {
        builder.produce(scalar, format!("extractelement {vector}, {index}"));
    } else {
        let lane = builder.value(scalar);
        builder.produce(vector.ty, format!("insertelement {vector}, {lane}, {index}"));
    }
}

pub fn bitcast(builder: &mut Builder) {
    let (value, ty) = reinterpretation(builder);
    builder.keep_cast("bitcast", &value, ty);
}

/// A value, and a type to see its bits as.
pub fn reinterpretation(builder: &mut Builder) -> (Value, Type) {
    let mut value = builder.any_value();
    let (from, ty) = (value.ty, same_size(builder, value.ty));
    if !from.bits().is_multiple_of(ty.bits()) && !ty.bits().is_multiple_of(from.bits()) {
        // The host folds constants wrongly where lanes straddle each other.
        value = builder.loaded(from, |random| Bits::any(random, from));
    }
    (value, ty)
}

/// Any type with as many bits as `ty`.
fn same_size(builder: &Builder, ty: Type) -> Type {
    let total = ty.total_bits();
    let scalars = (1..=total).map(Scalar::Int).chain(Format::ALL.map(Scalar::Float));
    let shapes = scalars.map(|scalar| scalar.times(total / scalar.alone().bits()));
    // The host cuts 16-bit floats rightly only into whole bytes.
    let unit = if ty.bits() == 16 && !ty.is_int() { 8 } else { 1 };
    let fits = |shape: &Type| {
        shape.total_bits() == total
            && (1..=70).contains(&shape.lanes)
            && shape.bits().is_multiple_of(unit)
    };
    match builder.random.pick(&Vec::from_iter(shapes.filter(fits))) {
        Type { scalar, lanes: 1 } if !builder.random.one_in(4) => scalar.alone(),
        shape => shape,
    }
}

pub fn reduction(builder: &mut Builder) {
    let vector = builder.value(builder.vector_type());
    let ty = vector.ty.scalar.alone();
    let operator = builder.random.word(match ty.is_int() {
        true => "add mul and or xor smax smin umax umin",
        false => "fadd fmul fmax fmin fmaximum fminimum",
    });
    let start = matches!(operator, "fadd" | "fmul").then(|| builder.value(ty));
    let arguments = Vec::from_iter(start.iter().chain([&vector]));
    let mut result = builder.intrinsic(&format!("vector.reduce.{operator}"), ty, &arguments);
    if matches!(operator, "fmax" | "fmin") {
        result = without_negative_zero(builder, &result);
    }
    builder.keep(result);
}

pub fn rearrangement(builder: &mut Builder) {
    let vector = builder.value(builder.type_where(|ty| (1..=17).contains(&ty.lanes)));
    let ty @ Type { scalar, lanes } = vector.ty;
    let part = scalar.times(builder.random.within(1..=lanes));
    let start = Value::int(Type::I64, builder.random.below(lanes / part.lanes) * part.lanes);
    match builder.random.word("reverse extract insert interleave deinterleave compress") {
        "extract" => builder.keep_intrinsic("vector.extract", part, &[&vector, &start]),
        "insert" => {
            let part = builder.value(part);
            builder.keep_intrinsic("vector.insert", ty, &[&vector, &part, &start]);
        }
        "interleave" => {
            let other = builder.value(ty);
            builder.keep_intrinsic(
                "vector.interleave2",
                scalar.times(2 * lanes),
                &[&vector, &other],
            );
        }
        "deinterleave" if lanes % 2 == 0 => {
            builder.keep_members("vector.deinterleave2", &[scalar.times(lanes / 2); 2], &[&vector]);
        }
        "compress" if lanes > 1 && ty == ty.in_buffers() && ty.bits() <= 64 => {
            let (mask, rest) = (builder.value(ty.mask()), builder.value(ty));
            builder.keep_intrinsic("experimental.vector.compress", ty, &[&vector, &mask, &rest]);
        }
        _ => builder.keep_intrinsic("vector.reverse", ty, &[&vector]),
    }
}

/// The intrinsics that number lanes.
pub fn counting(builder: &mut Builder) {
    let ty = Scalar::Int(8 << builder.random.below(4)).any_vector(&builder.random);
    match builder.random.below(3) {
        0 => builder.keep_intrinsic("stepvector", ty, &[]),
        1 => {
            let base = builder.below(ty.scalar.alone(), 20);
            let end = builder.below(ty.scalar.alone(), 20 + ty.lanes);
            builder.keep_intrinsic("get.active.lane.mask", ty.mask(), &[&base, &end]);
        }
        _ => {
            let (mask, none_is_poison) = (builder.value(ty.mask()), Value::zero(Type::BOOL));
            builder.keep_intrinsic("experimental.cttz.elts", Type::I32, &[&mask, &none_is_poison]);
        }
    }
}

pub fn matrix(builder: &mut Builder) {
    let scalar = builder.type_where(|ty| ty.bits() <= 64).scalar;
    let sizes @ [rows, inner, columns] = [(); 3].map(|()| builder.random.within(1..=3));
    let sizes = sizes.map(|size| Value::int(Type::I32, size));
    let left = builder.value(scalar.times(rows * inner));
    // The order in which floats are summed is unspecified.
    if left.ty.is_int() && builder.random.one_in(2) {
        let right = builder.value(scalar.times(inner * columns));
        let arguments = Vec::from_iter([&left, &right].into_iter().chain(&sizes));
        builder.keep_intrinsic("matrix.multiply", scalar.times(rows * columns), &arguments);
    } else {
        builder.keep_intrinsic("matrix.transpose", left.ty, &[&left, &sizes[0], &sizes[1]]);
    }
}
