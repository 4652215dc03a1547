//! Shapes that grow within one function. Shaders take the same bodies.

use super::{Shape, comma_list, extent, kernel, repeat, shape};

pub const SHAPES: &[Shape] = &[
    shape("straight-line", straight_line),
    shape("diamonds", |size| kernel("", &diamonds(size), "%r")),
    shape("pointer-phis", pointer_phis),
    shape("wide-switch", |size| kernel("", &switches(size), "%r")),
    shape("wide-phis", |size| kernel("", &early_exits(size, 30_000), "%r")),
    shape("reversed-blocks", reversed_blocks),
    shape("hinted-loops", |size| kernel(HINT, &loop_nests(size, 1), "%r")),
    shape("hinted-nest", |size| kernel(HINT, &loop_nests(size, size / 8), "%r")),
    shape("stack-slots", |size| kernel("", &stack_slots(size), "%r")),
];

/// The metadata that [`loop_nests`] refers to.
pub const HINT: &str = "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.unroll.disable\"}\n";

fn straight_line(size: usize) -> String {
    let body = repeat(0..size, |i| {
        format!("  %v{} = {} i32 %v{i}, {}\n", i + 1, ["xor", "mul", "add"][i % 3], 2 * i + 3)
    });
    kernel("", &body, &format!("%v{size}"))
}

/// A body of `count` stages. Stage `i` goes from `%v{i}` in block `j{i}` to the next of both.
fn stages(count: usize, stage: impl Fn(usize, usize) -> String) -> String {
    let stages = repeat(0..count, |i| stage(i, i + 1));
    format!("  br label %j0\nj0:\n{stages}  %r = add i32 %v{count}, 1")
}

pub fn diamonds(size: usize) -> String {
    stages(size / 4, |i, next| {
        format!(
            "  %c{i} = trunc i32 %v{i} to i1
  br i1 %c{i}, label %t{i}, label %j{next}
t{i}:
  %w{i} = lshr i32 %v{i}, 1
  br label %j{next}
j{next}:
  %v{next} = phi i32 [ %w{i}, %t{i} ], [ {i}, %j{i} ]
"
        )
    })
}

fn pointer_phis(size: usize) -> String {
    let count = size / 4;
    let steps = repeat(0..count, |i| {
        let next = i + 1;
        format!(
            "  br i1 %c, label %t{i}, label %j{next}
t{i}:
  %q{i} = getelementptr i8, ptr addrspace(1) %p{i}, i64 4
  br label %j{next}
j{next}:
  %p{next} = phi ptr addrspace(1) [ %q{i}, %t{i} ], [ %p{i}, %j{i} ]
"
        )
    });
    let body = format!(
        "  %c = trunc i32 %v0 to i1
  %p0 = getelementptr i8, ptr addrspace(1) %in, i64 4
  br label %j0
j0:
{steps}  %r = load i32, ptr addrspace(1) %p{count}"
    );
    kernel("", &body, "%r")
}

pub fn switches(size: usize) -> String {
    let width = extent(size, 16_000);
    stages(size / 4 / width, |i, next| {
        let cases = repeat(0..width, |case| format!("    i32 {case}, label %b{i}.{case}\n"));
        let blocks = repeat(0..width, |case| format!("b{i}.{case}:\n  br label %j{next}\n"));
        let values = comma_list(0..width, |case| format!("[ {}, %b{i}.{case} ]", 3 * case));
        format!(
            "  switch i32 %v{i}, label %j{next} [\n{cases}  ]
{blocks}j{next}:
  %v{next} = phi i32 [ %v{i}, %j{i} ], {values}
"
        )
    })
}

/// Runs of tests, each of which may leave for the end of its run.
pub fn early_exits(size: usize, longest: usize) -> String {
    let length = extent(size, longest);
    stages(size / 4 / length, |i, next| {
        let tests = repeat(0..length, |test| {
            format!(
                "t{i}.{test}:
  %w{i}.{test} = mul i32 %v{i}, {test}
  %c{i}.{test} = icmp eq i32 %w{i}.{test}, 7
  br i1 %c{i}.{test}, label %j{next}, label %t{i}.{}
",
                test + 1
            )
        });
        let values = comma_list(0..length, |test| format!("[ %w{i}.{test}, %t{i}.{test} ]"));
        format!(
            "  br label %t{i}.0
{tests}t{i}.{length}:
  br label %j{next}
j{next}:
  %v{next} = phi i32 {values}, [ %v{i}, %t{i}.{length} ]
"
        )
    })
}

/// Every block comes before the one that dominates it.
fn reversed_blocks(size: usize) -> String {
    let count = size / 2;
    let blocks = repeat(0..count, |position| {
        let (i, next) = (count - position - 1, count - position);
        format!("b{i}:\n  %v{next} = add i32 %v{i}, 3\n  br label %b{next}\n")
    });
    kernel("", &format!("  br label %b0\n{blocks}b{count}:"), &format!("%v{count}"))
}

/// Nests of loops with hints, whose innermost value is used after the outermost loop.
pub fn loop_nests(size: usize, depth: usize) -> String {
    stages(size / 8 / depth, |i, next| {
        let headers = repeat(1..depth + 1, |level| {
            let outer = level - 1;
            format!(
                "  br label %h{i}.{level}
h{i}.{level}:
  %n{i}.{level} = phi i32 [ %n{i}.{outer}, %h{i}.{outer} ], [ %m{i}.{level}, %l{i}.{level} ]
"
            )
        });
        let latches = repeat(0..depth, |position| {
            let (level, outer) = (depth - position, depth - position - 1);
            format!(
                "l{i}.{level}:
  %m{i}.{level} = add i32 %n{i}.{level}, 1
  %c{i}.{level} = icmp ult i32 %m{i}.{level}, %v0
  br i1 %c{i}.{level}, label %h{i}.{level}, label %x{i}.{level}, !llvm.loop !0
x{i}.{level}:
  br label %l{i}.{outer}
"
            )
        });
        format!(
            "  br label %h{i}.0
h{i}.0:
  %n{i}.0 = and i32 %v{i}, 1
{headers}  br label %l{i}.{depth}
{latches}l{i}.0:
  br label %j{next}
j{next}:
  %v{next} = add i32 %v{i}, %m{i}.{depth}
"
        )
    })
}

/// Variables as unoptimized code has them: each in memory, and assigned on one side of a branch.
pub fn stack_slots(size: usize) -> String {
    let count = size / 8;
    let slots = repeat(0..count, |i| format!("  %s{i} = alloca i32\n  store i32 {i}, ptr %s{i}\n"));
    let uses = stages(count, |i, next| {
        format!(
            "  %c{i} = trunc i32 %v{i} to i1
  br i1 %c{i}, label %t{i}, label %j{next}
t{i}:
  store i32 %v{i}, ptr %s{i}
  br label %j{next}
j{next}:
  %v{next} = load i32, ptr %s{i}
"
        )
    });
    slots + &uses
}
