//! Modules at and past the limits of SPIR-V itself.

use super::Outcome::{Refused, Valid};
use super::{Case, case, copy, kernel, lines, list, nest, shader};

pub(super) const CASES: &[Case] = &[
    case("most-members", || kernel("", &copy(&members(16_383))), Valid),
    case("more-members", || kernel("", &copy(&members(16_384))), Refused("over 16383 members")),
    case("more-members-in-a-buffer", || buffer_of(&members(16_384)), Refused("over 16383 members")),
    case("most-levels", || kernel("", &copy(&nest(255, "{", "i32", "}"))), Valid),
    case("more-levels", || kernel("", &copy(&nest(256, "{", "i32", "}"))), Refused("256 levels")),
    case("most-indices", || indices(255), Valid),
    case("more-indices", || indices(256), Refused("256 levels")),
    case("most-parameters", || parameters(255), Valid),
    case("more-parameters", || parameters(256), Refused("256 parameters")),
    case("most-cases", || kernel("", &switch(16_383)), Valid),
    case("more-cases", || kernel("", &switch(16_384)), Refused("16384 cases")),
    case("more-cases-in-a-shader", || shader("", &switch(16_384)), Valid),
    case("longest-string", || export(65_535), Valid),
    case("longer-string", || export(65_536), Refused("over the limit of 65535 bytes")),
    case("longer-name", long_internal_name, Valid),
    case("more-words", more_words, Refused("needs extension SPV_INTEL_long_composites")),
    case(
        "nested-loops",
        || kernel("!0 = !{!0, !{!\"llvm.loop.unroll.disable\"}}", &loops(1100)),
        Valid,
    ),
    case("nested-loops-in-a-shader", || shader("!0 = !{}", &loops(1100)), Valid),
    case("most-globals", || globals(65_535), Valid).heavy(),
    case("more-globals", || globals(65_536), Refused("exceed the limit of 65535")).heavy(),
    case("more-variables", more_variables, Refused("524288 variables in functions")).heavy(),
];

fn members(count: usize) -> String {
    format!("{{ {} }}", list(count, |_| "i32".into()))
}

fn buffer_of(contents: &str) -> String {
    let buffer = r#"target("spirv.VulkanBuffer", %contents, 12, 1)"#;
    let body = format!(
        "  %handle = call {buffer} @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %first = call PTR @llvm.spv.resource.getpointer({buffer} %handle, i32 0)
  store i32 %n, PTR %first"
    );
    shader(&format!("%contents = type {contents}"), &body)
}

fn indices(count: usize) -> String {
    let (ty, indices) = (nest(count, "[1 x ", "i32", "]"), list(count + 1, |_| "i32 %n".into()));
    kernel("", &format!("  %at = getelementptr {ty}, PTR %out, {indices}\n  store i32 1, PTR %at"))
}

fn parameters(count: usize) -> String {
    let definition = format!("define void @f({}) {{ ret void }}", list(count, |_| "i32".into()));
    kernel(&definition, "")
}

fn switch(count: usize) -> String {
    let cases = lines(count, |case| format!("    i32 {case}, label %case"));
    format!(
        "  switch i32 %n, label %end [\n{cases}  ]
case:
  store i32 1, PTR %out
  br label %end
end:"
    )
}

fn export(length: usize) -> String {
    kernel(&format!("@{} = addrspace(1) global i32 0", "x".repeat(length)), "")
}

fn long_internal_name() -> String {
    let name = "x".repeat(300_000);
    let variable = format!("@{name} = internal addrspace(1) global i32 0");
    kernel(&variable, &format!("  store i32 1, PTR @{name}"))
}

fn more_words() -> String {
    kernel(&format!("@g = addrspace(1) global [70000 x i8] c\"{}\"", "x".repeat(70_000)), "")
}

fn loops(depth: usize) -> String {
    let heads = lines(depth, |level| format!("  br label %head{level}\nhead{level}:"));
    let ends = lines(depth, |index| {
        let level = depth - 1 - index;
        format!(
            "  %again{level} = load volatile i1, PTR %in
  br i1 %again{level}, label %head{level}, label %exit{level}, !llvm.loop !0
exit{level}:"
        )
    });
    heads + &ends
}

fn globals(count: usize) -> String {
    kernel(&lines(count, |index| format!("@g{index} = addrspace(1) global i32 0")), "")
}

fn more_variables() -> String {
    kernel("", &"  alloca i32\n".repeat(524_288))
}
