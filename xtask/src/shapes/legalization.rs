//! Shapes made of what SPIR-V lacks.

use super::{CALL_CHAIN, Shape, call_chain, extent, kernel, repeat, shape};

pub const SHAPES: &[Shape] = &[
    shape("illegal-integers", |size| through_memory(size / 8, &["i24", "i48", "i128", "i96"])),
    shape("illegal-vectors", |size| through_memory(size / 12, &["<5 x i32>", "<32 x i8>"])),
    shape("illegal-phis", illegal_phis),
    shape("expanded-intrinsics", expanded_intrinsics),
    shape("traps", traps),
    shape("trap-under-chain", trap_under_chain),
    shape("flat-globals", flat_globals),
    shape("aliases", aliases),
];

fn through_memory(count: usize, types: &[&str]) -> String {
    let body = repeat(0..count, |i| {
        let ty = types[i % types.len()];
        format!(
            "  %x{i} = load {ty}, ptr addrspace(1) %in
  %y{i} = add {ty} %x{i}, %x{i}
  store {ty} %y{i}, ptr addrspace(1) %out
"
        )
    });
    kernel("", &body, "%v0")
}

fn illegal_phis(size: usize) -> String {
    let count = size / 8;
    let steps = repeat(0..count, |i| {
        let next = i + 1;
        format!(
            "  br i1 %c, label %t{i}, label %j{next}
t{i}:
  %y{i} = xor i128 %x{i}, {next}
  br label %j{next}
j{next}:
  %x{next} = phi i128 [ %y{i}, %t{i} ], [ %x{i}, %j{i} ]
"
        )
    });
    let body = format!(
        "  %c = trunc i32 %v0 to i1
  %x0 = sext i32 %v0 to i128
  br label %j0
j0:
{steps}  %r = trunc i128 %x{count} to i32"
    );
    kernel("", &body, "%r")
}

/// The expansions of these have loops, or helpers that all calls share.
fn expanded_intrinsics(size: usize) -> String {
    let declarations = "declare i32 @llvm.bswap.i32(i32)
declare void @llvm.memmove.p1.p1.i32(ptr addrspace(1), ptr addrspace(1), i32, i1)
";
    let count = size / 16;
    let body = repeat(0..count, |i| {
        format!(
            "  %w{i} = call i32 @llvm.bswap.i32(i32 %v{i})
  call void @llvm.memmove.p1.p1.i32(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %w{i}, i1 0)
  %v{} = atomicrmw nand ptr addrspace(1) %in, i32 %w{i} monotonic
",
            i + 1
        )
    });
    kernel(declarations, &body, &format!("%v{count}"))
}

const TRAP: &str = "declare void @llvm.trap()\n";

fn trap_if_equal(value: &str, i: usize) -> String {
    format!(
        "  %c{i} = icmp eq i32 {value}, {i}
  br i1 %c{i}, label %trap{i}, label %next{i}
trap{i}:
  call void @llvm.trap()
  unreachable
next{i}:
"
    )
}

fn traps(size: usize) -> String {
    kernel(TRAP, &repeat(0..size / 4, |i| trap_if_equal("%v0", i)), "%v0")
}

fn trap_under_chain(size: usize) -> String {
    let length = size / 8;
    let chain = call_chain(length, |i| match i == length {
        true => format!("  %x = load i32, ptr addrspace(1) %p\n{}", trap_if_equal("%x", i)),
        false => String::new(),
    });
    kernel(&(chain + TRAP), CALL_CHAIN, "%r")
}

/// Variables in address space 0, as C and Rust have them.
fn flat_globals(size: usize) -> String {
    let count = extent(size, 30_000);
    let definitions = repeat(0..count, |i| {
        let stores = repeat(0..16, |k| format!("  store i32 %x, ptr @g{}\n", (i + k * k) % count));
        format!(
            "@g{i} = global i32 {i}
@p{i} = global ptr @g{i}
define i32 @f{i}() {{
  %p = load ptr, ptr @p{i}
  %x = load i32, ptr %p
{stores}  ret i32 %x
}}
"
        )
    });
    kernel(&definitions, "  %r = call i32 @f0()", "%r")
}

/// Each alias stands for the one before it.
fn aliases(size: usize) -> String {
    let count = size / 4;
    let aliases =
        repeat(0..count, |i| format!("@a{} = internal alias i32, ptr addrspace(1) @a{i}\n", i + 1));
    let stores = repeat(0..count, |i| format!("  store i32 %v0, ptr addrspace(1) @a{}\n", i + 1));
    kernel(&format!("@a0 = addrspace(1) global i32 0\n{aliases}"), &stores, "%v0")
}
