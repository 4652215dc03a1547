//! Steps that define a function and call it: with any types, by value, or with variable arguments.

use super::aggregates::Shape;
use super::builder::{BUFFERS, Builder};
use super::list;
use super::types::{Format, Scalar, Type};

/// The size of the host's `va_list`. The device needs less.
const VA_LIST_BYTES: u32 = 24;

pub fn call(builder: &mut Builder) {
    match builder.random.below(4) {
        0 => with_aggregates(builder),
        _ => with_values(builder),
    }
}

fn with_values(builder: &mut Builder) {
    let arguments = Vec::from_iter((0..builder.random.within(1..=3)).map(|_| builder.any_value()));
    let parameters = Vec::from_iter(arguments.iter().map(|argument| builder.register(argument.ty)));
    let (ty, mut callee) = (builder.random.pick(&arguments).ty, builder.symbol("function"));
    let header = format!("{ty} {callee}({BUFFERS}, {}) noinline", list(&parameters));
    builder.define_function(&header, |builder| {
        parameters.into_iter().for_each(|parameter| builder.keep(parameter));
        builder.steps(builder.random.below(3));
        let result = builder.value(ty);
        builder.line(format!("ret {result}"));
    });
    if builder.random.one_in(5) {
        let alias = builder.symbol("alias");
        builder.define(format!("{alias} = internal alias i8, ptr {callee}"));
        callee = alias;
    }
    builder.produce(ty, format!("call {ty} {callee}({BUFFERS}, {})", list(&arguments)));
}

/// The callee returns its `byval` copy, after storing its other argument there.
fn with_aggregates(builder: &mut Builder) {
    let (shape, callee) = (Shape::any(builder), builder.symbol("function"));
    let by_value = format!("ptr byval({shape}) align 8");
    let header = format!("{shape} {callee}({BUFFERS}, {by_value} %copy, {shape} %new) noinline");
    builder.define_function(&header, |builder| {
        let old = builder.assign(format!("load {shape}, ptr %copy, align 8"));
        builder.line(format!("store {shape} %new, ptr %copy, align 8"));
        builder.steps(builder.random.below(2));
        shape.keep(builder, "%new");
        builder.line(format!("ret {shape} {old}"));
    });
    let slot = builder.stack_slot(&format!("{shape}, align 8"));
    let (first, second) = (shape.value(builder), shape.value(builder));
    builder.line(format!("store {first}, {slot}, align 8"));
    let call = format!("call {shape} {callee}({BUFFERS}, {by_value} {}, {second})", slot.name);
    for instruction in [call, format!("load {shape}, {slot}, align 8")] {
        let result = builder.assign(instruction);
        shape.keep(builder, &result);
    }
}

/// The caller passes more than the callee takes, and ignores its result.
pub fn mismatched_call(builder: &mut Builder) {
    let (argument, extra) = (builder.any_value(), builder.value(Type::I32));
    let (parameter, callee) = (builder.register(argument.ty), builder.symbol("function"));
    builder.define_function(&format!("i32 {callee}({BUFFERS}, {parameter})"), |builder| {
        builder.keep(parameter);
        builder.line("ret i32 0");
    });
    builder.line(format!("call void {callee}({BUFFERS}, {argument}, {extra})"));
}

pub fn variadic_call(builder: &mut Builder) {
    let promoted = [Type::I32, Type::I64, Scalar::Float(Format::DOUBLE).alone()];
    let argument = |builder: &mut Builder| builder.value(builder.random.pick(&promoted));
    let arguments = Vec::from_iter((0..builder.random.within(1..=5)).map(|_| argument(builder)));
    let callee = builder.symbol("function");
    builder.define_function(&format!("void {callee}({BUFFERS}, ...)"), |builder| {
        let new_list = format!("[{VA_LIST_BYTES} x i8], align 8");
        let mut current = builder.stack_slot(&new_list);
        builder.line(format!("call void @llvm.va_start({current})"));
        for argument in &arguments {
            if builder.random.one_in(4) {
                let copy = builder.stack_slot(&new_list);
                builder.line(format!("call void @llvm.va_copy({copy}, {current})"));
                builder.line(format!("call void @llvm.va_end({current})"));
                current = copy;
            }
            builder.produce(argument.ty, format!("va_arg {current}, {}", argument.ty));
        }
        builder.line(format!("call void @llvm.va_end({current})"));
        builder.line("ret void");
    });
    let signature = "void (ptr addrspace(1), ptr addrspace(1), ...)";
    builder.line(format!("call {signature} {callee}({BUFFERS}, {})", list(&arguments)));
}
