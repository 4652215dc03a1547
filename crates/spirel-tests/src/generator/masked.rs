//! Steps under a mask: on memory, on vectors of pointers, and the vector-predicated intrinsics.

use super::builder::{Builder, Value};
use super::integers::{PREDICATES, division_operands};
use super::types::{Scalar, Type};

fn vector_type(builder: &Builder) -> Type {
    Scalar::any_native(&builder.random).times(builder.random.within(1..=9))
}

pub fn contiguous(builder: &mut Builder) {
    let ty = vector_type(builder);
    let (value, mask) = (builder.value(ty), builder.value(ty.mask()));
    builder.with_region(ty.store_bytes(), |builder, pointer| {
        let names = match pointer.ty.scalar {
            Scalar::Pointer { space: 0 } => "load store expandload compressstore",
            _ => "load store",
        };
        let pointer = pointer.aligned(ty.bits() / 8);
        match builder.random.word(names) {
            name if name.ends_with("load") => {
                let call = format!("call {ty} @llvm.masked.{name}({pointer}, {mask}, {value})");
                builder.produce(ty, call);
            }
            name => {
                builder.line(format!("call void @llvm.masked.{name}({value}, {pointer}, {mask})"))
            }
        }
    });
}

pub fn scattered(builder: &mut Builder) {
    const ELEMENTS: u32 = 6;
    let ty = vector_type(builder);
    let (element, align) = (ty.scalar.alone(), ty.bits() / 8);
    let (value, mask) = (builder.value(ty), builder.value(ty.mask()));
    builder.with_region(ELEMENTS * align, |builder, base| {
        let addresses = |builder: &mut Builder| {
            let index_type = builder.index_type(ELEMENTS).scalar.times(ty.lanes);
            let indices = builder.below(index_type, ELEMENTS);
            let instruction = format!("getelementptr {element}, {base}, {indices}");
            builder.emit(base.ty.scalar.times(ty.lanes), instruction)
        };
        let mut pointers = addresses(builder);
        if builder.random.one_in(2) {
            let others = addresses(builder);
            let order = builder.compare(builder.random.word(PREDICATES), &pointers, &others);
            pointers = builder.select(&order, &others, &pointers);
        }
        if builder.random.one_in(2) {
            // A lane that is masked off has to be left alone, or this crashes.
            let null = Value { ty: pointers.ty, name: "zeroinitializer".into() };
            pointers = builder.select(&mask, &pointers, &null);
        }
        let pointers = pointers.aligned(align);
        if builder.random.one_in(2) {
            let call = format!("call {ty} @llvm.masked.gather({pointers}, {mask}, {value})");
            builder.produce(ty, call);
        } else {
            builder.line(format!("call void @llvm.masked.scatter({value}, {pointers}, {mask})"));
        }
    });
}

pub fn predicated(builder: &mut Builder) {
    let ty = builder.type_where(|ty| ty.is_int() && ty.lanes > 0 && ty.bits() > 1);
    let (mask, length) = (builder.value(ty.mask()), builder.below(Type::I32, ty.lanes + 1));
    if builder.random.one_in(3) {
        let name = builder.random.word("add mul and or xor smax smin umax umin");
        let (start, vector) = (builder.value(ty.scalar.alone()), builder.value(ty));
        let arguments = [&start, &vector, &mask, &length];
        return builder.keep_intrinsic(&format!("vp.reduce.{name}"), start.ty, &arguments);
    }
    let operator = builder.random.word("add mul udiv urem sdiv srem");
    let [left, right] = division_operands(builder, ty, operator);
    // A lane that is masked off may divide by zero.
    let right = builder.select(&mask, &right, &Value::zero(ty));
    let result = builder.intrinsic(&format!("vp.{operator}"), ty, &[&left, &right, &mask, &length]);
    builder.keep_intrinsic("vp.merge", ty, &[&mask, &result, &left, &length]);
}
