//! Valid modules whose plain translation would be far larger than they are.

use super::Outcome::{self, Compiled, Refused, Valid};
use super::{Case, Route, case, copy, doubled_types, kernel, lines, list, nest, shader};

const PIECES: Outcome = Refused("would be moved in over 65536 pieces");
const ADDED: Outcome = Refused("takes over 4194304 instructions");
const REPEATED: Outcome = Refused("over 16777216 words to repeat");
const HUGE: &str = "[400000000 x i32]";

pub(super) const CASES: &[Case] = &[
    case("huge-array", || kernel("", &copy(HUGE)), Valid),
    case("huge-array-in-a-shader", || shader("", &copy(HUGE)), PIECES),
    case("huge-array-of-booleans", || kernel("", &copy("[400000000 x i1]")), PIECES),
    case("array-of-wide-integers", || kernel("", &copy("[60000 x i8191]")), PIECES),
    case("array-of-long-vectors", || kernel("", &copy("[60000 x <4095 x i7>]")), PIECES),
    case("doubling-arrays", || kernel("", &copy(&nest(60, "[2 x ", "i1", "]"))), PIECES),
    case("doubling-structs", || kernel(&doubled_types("i24", 16), &copy("%t16")), PIECES),
    case(
        "huge-zeros",
        || kernel("@g = addrspace(1) global [4000000000 x i24] zeroinitializer", ""),
        Valid,
    ),
    case("huge-memcpy", || kernel("", &through_the_stack()), Valid),
    case("huge-memcpy-in-a-shader", || shader("", &through_the_stack()), Valid),
    case("huge-initializer-in-a-shader", huge_initializer, Refused("too large for a shader")),
    case("wide-integer", || kernel("", &copy("i8193")), Refused("over the limit of 8192")),
    case("long-vector", || kernel("", &copy("<4097 x i8>")), Refused("over the limit of 4096")),
    case("wide-vector", || kernel("", &copy("<4096 x i8191>")), Refused("the limit of 262144")),
    case("huge-matrices", huge_matrices, Refused("over the limit of 4096")),
    case("huge-predicated-vectors", || reversals(65536), Refused("over the limit of 4096")),
    case("many-bundles", many_bundles, Valid),
    case("doubling-constants", || doubled_constant(kernel, 1, "i32", "poison"), Compiled)
        .through(Route::Shared),
    case("doubling-constants-of-i24", || doubled_constant(kernel, 1, "i24", "1"), Compiled)
        .through(Route::Shared),
    case(
        "doubling-constants-of-addresses",
        || doubled_constant(kernel, 0, "ptr", "@g39"),
        Refused("close over 131072 cycles"),
    )
    .through(Route::Shared),
    case("doubling-constants-in-a-shader", || doubled_constant(shader, 10, "i24", "1"), Compiled)
        .through(Route::Shared),
    case(
        "doubling-constants-as-text",
        || doubled_constant(kernel, 1, "i32", "poison"),
        Refused("the text would have over"),
    )
    .through(Route::Shared)
    .with(&["--emit=llvm"]),
    case("doubling-metadata", doubled_debug_types, Valid).with(&["--debug-info=opencl-100"]),
    case("doubling-calls", || doubled_calls(60, SQUARE), Refused("inlining adds over 2097152")),
    case("doubling-switches", || doubled_calls(16, &long_switch()), Refused("inlining adds over")),
    case("shared-decorations", shared_decorations, Refused("over 256 decorations")),
    case("shared-decoration-text", || shared_text(DECORATED), REPEATED)
        .with(&["--max-version=1.4"])
        .heavy(),
    case("shared-argument-names", || shared_text(NAMED), REPEATED).heavy(),
    case("huge-array-of-handles", zeroed_handles, REPEATED),
    case("most-inlining", || doubled_calls(18, SQUARE), Compiled).heavy(),
    case("doubling-copies", || doubled_calls(16, COPY), ADDED).heavy(),
    case("many-matrices", many_matrices, ADDED).heavy(),
    case("many-predicated-vectors", || reversals(4096), ADDED).heavy(),
    case("many-long-vectors", || repeated("<2048 x i65>", "add"), ADDED).heavy(),
    case("many-wide-integers", || repeated("i8192", "shl"), ADDED).heavy(),
    case("many-copies", || many_copies(kernel, "[60000 x i1]"), ADDED).heavy(),
    case("many-copies-in-a-shader", || many_copies(shader, "[60000 x i32]"), ADDED).heavy(),
];

fn through_the_stack() -> String {
    format!(
        "  %slot = alloca {HUGE}
  call void @llvm.memcpy(ptr %slot, PTR %in, i64 1600000000, i1 false)
  call void @llvm.memcpy(PTR %out, ptr %slot, i64 1600000000, i1 false)"
    )
}

fn reversals(lanes: u32) -> String {
    let ty = format!("<{lanes} x i8>");
    let args = format!("{ty} poison, <{lanes} x i1> poison, i32 %n");
    kernel(
        "",
        &format!("  call {ty} @llvm.experimental.vp.reverse.v{lanes}i8({args})\n").repeat(3000),
    )
}

/// The swap makes the legalizer rebuild the body.
fn many_bundles() -> String {
    let bundles = list(100_000, |_| "\"cold\"()".into());
    kernel(
        "",
        &format!("  call void @llvm.assume(i1 true) [{bundles}]\n  call i32 @llvm.bswap(i32 %n)"),
    )
}

fn huge_initializer() -> String {
    let ty = format!("{{ i8, {HUGE} }}");
    let variable = format!("@g = internal addrspace(10) global {ty} {{ i8 1, {HUGE} undef }}");
    let body = "  %at = getelementptr i32, ptr addrspace(10) @g, i32 %n
  %value = load i32, ptr addrspace(10) %at
  store i32 %value, PTR %out";
    shader(&variable, body)
}

fn huge_matrices() -> String {
    let ty = "<65536 x float>";
    let operands = format!("{ty} %matrix, {ty} %matrix, i32 256, i32 256, i32 256");
    let body =
        format!("  %matrix = load {ty}, PTR %in\n  call {ty} @llvm.matrix.multiply({operands})");
    kernel("", &body)
}

/// Variables that are arrays of two arrays of two arrays, and so on, and a load from the last.
fn doubled_constant(module: fn(&str, &str) -> String, space: u32, ty: &str, leaf: &str) -> String {
    let variables = lines(40, |level| {
        let inner = nest(level, "[2 x ", ty, "]");
        let first = if level == 0 { leaf } else { "undef" };
        let value = format!("[2 x {inner}] [{inner} {first}, {inner} zeroinitializer]");
        format!("@g{level} = internal addrspace({space}) global {value}")
    });
    let body = format!(
        "  %at = getelementptr i32, ptr addrspace({space}) @g39, i32 %n
  %value = load i32, ptr addrspace({space}) %at
  store i32 %value, PTR %out"
    );
    module(&variables, &body)
}

fn doubled_debug_types() -> String {
    let types = lines(60, |level| {
        let member =
            format!(r#"!DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !{level})"#);
        format!(
            "!{} = !DICompositeType(tag: DW_TAG_structure_type, size: 8, elements: !{{{member}, {member}}})",
            level + 1
        )
    });
    let unit = r#"@g = addrspace(1) global i8 0, !dbg !102
!0 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed)
!llvm.dbg.cu = !{!100}
!100 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !101, emissionKind: FullDebug, globals: !{!102})
!101 = !DIFile(filename: "a.cl", directory: "")
!102 = !DIGlobalVariableExpression(var: !103, expr: !DIExpression())
!103 = distinct !DIGlobalVariable(name: "g", scope: !100, file: !101, type: !60)"#;
    kernel(&(types + unit), "")
}

const SQUARE: &str = "  %y = mul i32 %x, %x";

const COPY: &str = "  %from = alloca [60 x i32]
  %to = alloca [60 x i32]
  store i32 %x, ptr %from
  call void @llvm.memcpy(ptr %to, ptr %from, i64 240, i1 false)
  %y = load i32, ptr %to";

fn long_switch() -> String {
    let cases = lines(3000, |case| format!("    i32 {case}, label %listed"));
    format!("  switch i32 %x, label %other [\n{cases}]\nlisted:\n  ret i32 7\nother:\n{SQUARE}")
}

/// Each function calls the one before it twice. The first has `body`, which makes `%y` from `%x`.
fn doubled_calls(levels: usize, body: &str) -> String {
    let functions = lines(levels, |level| {
        format!(
            "define internal i32 @f{}(i32 %x) {{
  %y = call i32 @f{level}(i32 %x)
  %z = call i32 @f{level}(i32 %y)
  ret i32 %z
}}",
            level + 1
        )
    });
    let first = format!("define internal i32 @f0(i32 %x) {{\n{body}\n  ret i32 %y\n}}");
    let body = format!("  %result = call i32 @f{levels}(i32 %n)\n  store i32 %result, PTR %out");
    shader(&(functions + &first), &body)
}

fn shared_decorations() -> String {
    let nodes = format!("!0 = !{{{}}}\n!1 = !{{i32 21}}", list(10_000, |_| "!1".into()));
    kernel(&nodes, &"  alloca i32, !spirv.Decorations !0\n".repeat(3000))
}

const DECORATED: &str = "@g# = addrspace(1) global i8 0, !spirv.Decorations !{!{i32 5635, !0}}";
const NAMED: &str = "define spir_kernel void @k#(i8) !kernel_arg_name !{!0} { ret void }";

/// Many of `user`, each with a number for its `#`, share one long string.
fn shared_text(user: &str) -> String {
    let users = lines(5000, |number| user.replace('#', &number.to_string()));
    kernel(&format!("!0 = !\"{}\"\n{users}", "x".repeat(60_000)), "")
}

fn zeroed_handles() -> String {
    let ty = r#"[400000000 x { target("spirv.Sampler"), i8 }]"#;
    kernel(&format!("define {ty} @zeros() {{ ret {ty} zeroinitializer }}"), "")
}

fn many_matrices() -> String {
    let ty = "<4096 x float>";
    let product =
        format!("  call {ty} @llvm.matrix.multiply({ty} %m, {ty} %m, i32 64, i32 64, i32 64)\n");
    kernel("", &format!("  %m = load {ty}, PTR %in\n{}", product.repeat(1000)))
}

fn repeated(ty: &str, operator: &str) -> String {
    let steps = lines(6000, |step| format!("  %v{} = {operator} {ty} %v{step}, %v0", step + 1));
    kernel("", &format!("  %v0 = load {ty}, PTR %in\n{steps}  store {ty} %v6000, PTR %out"))
}

fn many_copies(module: fn(&str, &str) -> String, ty: &str) -> String {
    module("", &lines(1000, |index| copy(ty).replace("%value", &format!("%v{index}"))))
}
