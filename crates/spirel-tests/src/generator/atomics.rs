//! Atomic steps, on every width and at every place within a word.

use super::builder::{Builder, Value};
use super::floats::without_negative_zero;
use super::types::{Scalar, Type};

const ORDERINGS: &str = "monotonic acquire release acq_rel seq_cst";
const LOAD_ORDERINGS: &str = "monotonic acquire seq_cst";
const SCOPES: [&str; 8] = ["", "", "", "singlethread", "workgroup", "device", "agent", "wavefront"];

const ON_INTEGERS: &str =
    "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat";
const ON_FLOATS: &str = "xchg fadd fsub fmax fmin fmaximum fminimum";

/// A scope, and one of these orderings.
fn order(builder: &Builder, orderings: &'static str) -> String {
    match (builder.random.pick(&SCOPES), builder.random.word(orderings)) {
        ("", ordering) => ordering.into(),
        (scope, ordering) => format!("syncscope(\"{scope}\") {ordering}"),
    }
}

/// Gives `work` a place that holds `initial`, among other bytes.
fn with_cell(builder: &mut Builder, initial: &Value, work: impl FnOnce(&mut Builder, &Value)) {
    let (ty, bytes) = (initial.ty, initial.ty.store_bytes());
    builder.with_region(8, |builder, region| {
        let index = builder.index(8 / bytes);
        let cell = builder.emit(region.ty, format!("getelementptr {ty}, {region}, {index}"));
        let order = order(builder, "unordered monotonic release seq_cst");
        builder.line(format!("store atomic {initial}, {cell} {order}, align {bytes}"));
        work(builder, &cell);
    });
}

fn load(builder: &mut Builder, ty: Type, cell: &Value) -> Value {
    let (order, align) = (order(builder, LOAD_ORDERINGS), ty.store_bytes());
    builder.emit(ty, format!("load atomic {ty}, {cell} {order}, align {align}"))
}

pub fn update(builder: &mut Builder) {
    let ty = Scalar::any_native(&builder.random).alone();
    let [initial, operand] = builder.values(ty);
    with_cell(builder, &initial, |builder, cell| {
        let operator = builder.random.word(if ty.is_int() { ON_INTEGERS } else { ON_FLOATS });
        let order = order(builder, ORDERINGS);
        builder.produce(ty, format!("atomicrmw {operator} {cell}, {operand} {order}"));
        if !ty.is_int() {
            let mut left = load(builder, ty, cell);
            if matches!(operator, "fmax" | "fmin") {
                left = without_negative_zero(builder, &left);
            }
            builder.keep(left);
            builder.scrub(cell, ty.store_bytes());
        }
    });
}

pub fn exchange(builder: &mut Builder) {
    if builder.random.one_in(4) {
        return exchange_pointers(builder);
    }
    let [initial, other, new] = builder.values(Scalar::Int(8 << builder.random.below(4)).alone());
    with_cell(builder, &initial, |builder, cell| {
        let old = compare_exchange(builder, cell, builder.random.pick(&[&initial, &other]), &new);
        builder.keep(old);
    });
}

fn exchange_pointers(builder: &mut Builder) {
    let base = builder.output(4, "nothing");
    let [initial, expected, new] = [(); 3].map(|()| {
        let index = builder.below(Type::I64, 2);
        builder.offset(&base, index.name)
    });
    with_cell(builder, &initial, |builder, cell| {
        let old = match builder.random.one_in(2) {
            true => compare_exchange(builder, cell, &expected, &new),
            false => builder.emit(new.ty, format!("atomicrmw xchg {cell}, {new} seq_cst")),
        };
        let left = load(builder, new.ty, cell);
        builder.keep_distance(&base, &old);
        builder.keep_distance(&base, &left);
        builder.scrub(cell, new.ty.store_bytes());
    });
}

/// Keeps whether it succeeded, and returns the old value.
fn compare_exchange(builder: &mut Builder, cell: &Value, expected: &Value, new: &Value) -> Value {
    let (success, failure) = (order(builder, ORDERINGS), builder.random.word(LOAD_ORDERINGS));
    let both = builder.assign(format!("cmpxchg {cell}, {expected}, {new} {success} {failure}"));
    let both = format!("{{ {}, i1 }} {both}", new.ty);
    builder.produce(Type::BOOL, format!("extractvalue {both}, 1"));
    builder.emit(new.ty, format!("extractvalue {both}, 0"))
}
