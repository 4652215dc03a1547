//! Shapes for the passes that only shaders go through.

use super::control::{HINT, diamonds, early_exits, loop_nests, stack_slots, switches};
use super::{Shape, extent, repeat, shape};

pub const SHAPES: &[Shape] = &[
    shape("shader-diamonds", |size| shader("", &diamonds(size))),
    shape("shader-switch", |size| shader("", &switches(size))),
    shape("shader-exits", |size| shader("", &early_exits(size, 30_000))),
    shape("shader-loops", |size| shader(HINT, &loop_nests(size, 1))),
    shape("shader-nests", |size| shader(HINT, &loop_nests(size / 2, extent(size, DEEPEST)))),
    shape("shader-breaks", breaks),
    shape("shader-slots", |size| shader("", &stack_slots(size))),
    shape("shader-calls", calls),
    shape("shader-call-chain", call_chain),
    shape("shader-buffers", buffers),
    shape("shader-array", array),
];

/// Below SPIR-V's limit on the nesting of control flow.
const DEEPEST: usize = 1000;

/// A compute shader. Its body finds a number in `%v0`, and leaves one in `%r`.
fn shader(definitions: &str, body: &str) -> String {
    format!(
        r#"target triple = "spirv1.6-unknown-vulkan1.3-compute"
%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
{definitions}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
entry:
{}  %v0 = load i32, ptr addrspace(11) %cell0
{body}
  store i32 %r, ptr addrspace(11) %cell0
  ret void
}}
"#,
        cell(0, "0")
    )
}

/// Points `%cell{binding}` into the buffer with that binding.
fn cell(binding: usize, index: &str) -> String {
    format!(
        "  %buffer{binding} = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 {binding}, \
         i32 1, i32 0, ptr @name)
  %cell{binding} = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %buffer{binding}, \
         i32 {index})
"
    )
}

/// One loop, with many ways out of it and back to its start.
fn breaks(size: usize) -> String {
    let count = size / 4;
    let tests = repeat(0..count, |i| {
        format!(
            "t{i}:
  %w{i} = load i32, ptr addrspace(11) %cell0
  %c{i} = icmp eq i32 %w{i}, {i}
  br i1 %c{i}, label %{}, label %t{}
",
            ["done", "t0"][i % 2],
            i + 1
        )
    });
    shader(
        "",
        &format!("  br label %t0\n{tests}t{count}:\n  br label %t0\ndone:\n  %r = add i32 %v0, 1"),
    )
}

/// Many calls to inline into one block, of a function with a branch.
fn calls(size: usize) -> String {
    let callee = format!("define internal i32 @f(i32 %v0) {{\n{}\n  ret i32 %r\n}}", diamonds(4));
    let count = size / 8;
    let calls = repeat(0..count, |i| format!("  %v{} = call i32 @f(i32 %v{i})\n", i + 1));
    shader(&callee, &format!("{calls}  %r = add i32 %v{count}, 1"))
}

fn call_chain(size: usize) -> String {
    let length = size / 4;
    let chain = repeat(0..length, |i| {
        format!(
            "define internal i32 @f{i}(ptr %p) {{
  %r = call i32 @f{}(ptr %p)
  %s = mul i32 %r, %r
  ret i32 %s
}}
",
            i + 1
        )
    });
    let leaf = format!(
        "define internal i32 @f{length}(ptr %p) {{\n  %r = load i32, ptr %p\n  ret i32 %r\n}}"
    );
    let body = "  %p = alloca i32\n  store i32 %v0, ptr %p\n  %r = call i32 @f0(ptr %p)";
    shader(&(chain + &leaf), body)
}

fn buffers(size: usize) -> String {
    let count = extent(size, 60_000);
    let loads = repeat(1..count, |i| {
        cell(i, &format!("%v{}", i - 1))
            + &format!("  %v{i} = load i32, ptr addrspace(11) %cell{i}\n")
    });
    shader("", &format!("{loads}  %r = add i32 %v{}, 1", count - 1))
}

/// One local array, each element of which is reached by its offset in bytes.
fn array(size: usize) -> String {
    let count = size / 4;
    let stores = repeat(0..count, |i| {
        format!(
            "  %p{i} = getelementptr i8, ptr %array, i32 {}\n  store i32 %v0, ptr %p{i}\n",
            4 * i
        )
    });
    let sums = repeat(0..count, |i| {
        format!("  %w{i} = load i32, ptr %p{i}\n  %v{} = add i32 %v{i}, %w{i}\n", i + 1)
    });
    shader(
        "",
        &format!("  %array = alloca [{count} x i32]\n{stores}{sums}  %r = add i32 %v{count}, 1"),
    )
}
