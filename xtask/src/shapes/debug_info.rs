//! Shapes that grow in their debug information.

use super::{Shape, TRIPLE, repeat, shape};

pub const SHAPES: &[Shape] = &[
    shape("debug-scopes", scopes),
    shape("debug-inlining", inlining),
    shape("debug-types", types),
    shape("debug-functions", functions),
];

/// The unit is `!0`, its file `!1`, a function type `!2` and `int` is `!3`.
const UNIT: &str = r#"!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "shape.cl", directory: "")
!2 = !DISubroutineType(types: !{null})
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !{i32 2, !"Debug Info Version", i32 3}
"#;

/// The first number that [`UNIT`] leaves free.
const FIRST: usize = 5;

/// A kernel with its subprogram, which is node `number`.
fn described_kernel(number: usize, body: &str) -> String {
    format!(
        "define spir_kernel void @k{number}(ptr addrspace(1) %out) !dbg !{number} {{
{body}  ret void
}}
{}",
        subprogram(number)
    )
}

fn subprogram(number: usize) -> String {
    format!(
        "!{number} = distinct !DISubprogram(name: \"k{number}\", file: !1, line: {number}, type: !2, \
         spFlags: DISPFlagDefinition, unit: !0)\n"
    )
}

fn store_at(location: &str) -> String {
    format!("  store i32 1, ptr addrspace(1) %out, !dbg !DILocation(line: 1, {location})\n")
}

/// Gives a value to a new variable.
fn variable(scope: usize, ty: usize) -> String {
    format!(
        "    #dbg_value(i32 1, !DILocalVariable(name: \"x{ty}\", scope: !{scope}, file: !1, type: !{ty}), \
         !DIExpression(), !DILocation(line: 1, scope: !{scope}))\n"
    )
}

fn module(body: &str, nodes: &str) -> String {
    format!("{TRIPLE}{}{UNIT}{nodes}", described_kernel(FIRST, body))
}

/// Each block lies in the one before it, and the innermost is used first.
fn scopes(size: usize) -> String {
    let last = FIRST + size / 6;
    let blocks = repeat(FIRST..last, |outer| {
        format!("!{} = distinct !DILexicalBlock(scope: !{outer}, file: !1, line: 1)\n", outer + 1)
    });
    let body = repeat(0..size / 6, |i| {
        variable(last - i, 3) + &store_at(&format!("scope: !{}", last - i))
    });
    module(&body, &blocks)
}

/// Each call was inlined at the one before it.
fn inlining(size: usize) -> String {
    let (callee, first_call, count) = (FIRST + 1, FIRST + 2, size / 4);
    let last = first_call + count;
    let outermost = format!("!{first_call} = distinct !DILocation(line: 1, scope: !{FIRST})\n");
    let calls = repeat(first_call..last, |outer| {
        let call = outer + 1;
        format!(
            "!{call} = distinct !DILocation(line: {call}, scope: !{callee}, inlinedAt: !{outer})\n"
        )
    });
    let body =
        repeat(0..count, |i| store_at(&format!("scope: !{callee}, inlinedAt: !{}", last - i)));
    module(&body, &(subprogram(callee) + &outermost + &calls))
}

/// Each struct points to the next, and the last to the first.
fn types(size: usize) -> String {
    let count = size / 8;
    let number = |i| FIRST + 1 + i % count;
    let structs = repeat(0..count, |i| {
        let (own, next) = (number(i), number(i + 1));
        format!(
            "!{own} = distinct !DICompositeType(tag: DW_TAG_structure_type, name: \"s{i}\", file: !1, \
             size: 64, elements: !{{!DIDerivedType(tag: DW_TAG_member, name: \"next\", scope: !{own}, \
             size: 64, baseType: !DIDerivedType(tag: DW_TAG_pointer_type, size: 64, baseType: !{next}))}})\n"
        )
    });
    module(&repeat(0..count, |i| variable(FIRST, number(i))), &structs)
}

fn functions(size: usize) -> String {
    let kernels = repeat(FIRST..FIRST + size / 12, |number| {
        described_kernel(number, &(variable(number, 3) + &store_at(&format!("scope: !{number}"))))
    });
    format!("{TRIPLE}{kernels}{UNIT}")
}
