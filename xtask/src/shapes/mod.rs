//! Modules that grow along one axis each, to show that time and memory are linear in all of them.
//!
//! A shape of size N has about N instructions, constants or metadata nodes, in LLVM text.

mod control;
mod debug_info;
mod legalization;
mod shaders;
mod symbols;

use std::ops::Range;

pub use self::legalization::SHAPES as LEGALIZATION;
pub use self::shaders::SHAPES as SHADERS;

/// A family of modules.
pub struct Shape {
    pub name: &'static str,
    /// The module of a given size.
    pub text: fn(usize) -> String,
}

/// The options for `spirel llc` with which every shape is compiled.
pub const OPTIONS: &str = "--spirv-ext=+SPV_KHR_non_semantic_info";

pub fn all() -> impl Iterator<Item = &'static Shape> {
    [control::SHAPES, symbols::SHAPES, LEGALIZATION, debug_info::SHAPES, SHADERS]
        .into_iter()
        .flatten()
}

const fn shape(name: &'static str, text: fn(usize) -> String) -> Shape {
    Shape { name, text }
}

fn repeat(range: Range<usize>, piece: impl FnMut(usize) -> String) -> String {
    range.map(piece).collect()
}

fn comma_list(range: Range<usize>, item: impl FnMut(usize) -> String) -> String {
    range.map(item).collect::<Vec<_>>().join(", ")
}

/// For an axis that LLVM, SPIR-V or Spirel limits: an extent that reaches `limit` at size 1,000,000.
fn extent(size: usize, limit: usize) -> usize {
    (size * limit / 1_000_000).clamp(4, limit)
}

const TRIPLE: &str = "target triple = \"spirv64-unknown-unknown\"\n";

/// A module with one kernel. Its body finds a number in `%v0`, and leaves one in `result`.
fn kernel(definitions: &str, body: &str, result: &str) -> String {
    format!(
        "{TRIPLE}{definitions}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {{
entry:
  %v0 = load i32, ptr addrspace(1) %in
{body}
  store i32 {result}, ptr addrspace(1) %out
  ret void
}}
"
    )
}

/// Functions `@f0` to `@f{length}`, each of which takes its `step` and then calls the next.
fn call_chain(length: usize, step: impl Fn(usize) -> String) -> String {
    repeat(0..length + 1, |i| {
        let result = match i < length {
            true => format!("call spir_func i32 @f{}(ptr addrspace(1) %p)", i + 1),
            false => "load i32, ptr addrspace(1) %p".to_owned(),
        };
        format!(
            "define internal spir_func i32 @f{i}(ptr addrspace(1) %p) {{
{}
  %r = {result}
  %s = add i32 %r, 1
  ret i32 %s
}}
",
            step(i)
        )
    })
}

const CALL_CHAIN: &str = "  %r = call spir_func i32 @f0(ptr addrspace(1) %in)";
