//! Shapes that grow in a module's tables: functions, variables, types, constants and attributes.

use super::{CALL_CHAIN, Shape, TRIPLE, call_chain, comma_list, extent, kernel, repeat, shape};

pub const SHAPES: &[Shape] = &[
    shape("call-chain", |size| kernel(&call_chain(size / 4, |_| String::new()), CALL_CHAIN, "%r")),
    shape("many-kernels", many_kernels),
    shape("kernels-with-globals", kernels_with_globals),
    shape("kernels-over-chain", kernels_over_chain),
    shape("chain-with-globals", chain_with_globals),
    shape("many-imports", many_imports),
    shape("constant-tables", constant_tables),
    shape("constant-expressions", constant_expressions),
    shape("linked-globals", linked_globals),
    shape("struct-types", struct_types),
    shape("nested-types", nested_types),
    shape("attribute-sets", attribute_sets),
    shape("metadata-kinds", metadata_kinds),
];

/// Below the limit on the nesting of types and constants.
const DEEPEST: usize = 240;

/// Below the limit on a module's variables.
const MOST_GLOBALS: usize = 60_000;

fn kernels(count: usize, definitions: &str, body: impl Fn(usize) -> String) -> String {
    let kernels = repeat(0..count, |i| {
        format!(
            "define spir_kernel void @k{i}(ptr addrspace(1) %in) {{\n{}\n  ret void\n}}\n",
            body(i)
        )
    });
    format!("{TRIPLE}{definitions}{kernels}")
}

fn globals(count: usize) -> String {
    repeat(0..count, |i| format!("@g{i} = internal addrspace(1) global i32 {i}\n"))
}

fn store_to_global(i: usize) -> String {
    format!("  store i32 1, ptr addrspace(1) @g{i}\n")
}

fn many_kernels(size: usize) -> String {
    let definitions = "declare spir_func i64 @_Z13get_global_idj(i32)
!opencl.ocl.version = !{!0}
!0 = !{i32 3, i32 0}
";
    kernels(size / 8, definitions, |i| {
        format!(
            "  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %p = getelementptr i32, ptr addrspace(1) %in, i64 %id
  store i32 {i}, ptr addrspace(1) %p"
        )
    })
}

fn kernels_with_globals(size: usize) -> String {
    let count = extent(size, MOST_GLOBALS);
    kernels(count, &globals(count), |i| repeat(0..12, |k| store_to_global((i + k * k) % count)))
}

/// Every kernel enters the chain at a place of its own, and reaches the variables at its end.
fn kernels_over_chain(size: usize) -> String {
    const VARIABLES: usize = 100;
    let length = size / 8;
    let chain = call_chain(length, |i| match i == length {
        true => repeat(0..VARIABLES, store_to_global),
        false => store_to_global(i % VARIABLES),
    });
    kernels(size / 32, &(globals(VARIABLES) + &chain), |i| {
        format!("  %r = call spir_func i32 @f{i}(ptr addrspace(1) %in)")
    })
}

fn chain_with_globals(size: usize) -> String {
    let (count, length) = (extent(size, MOST_GLOBALS), size / 5);
    let chain = call_chain(length, |i| store_to_global(i % count));
    kernel(&(globals(count) + &chain), CALL_CHAIN, "%r")
}

fn many_imports(size: usize) -> String {
    let count = size / 4;
    let name = |i| format!("@_Z8f{i:07}PU3AS1fi");
    let imports =
        repeat(0..count, |i| format!("declare spir_func i32 {}(ptr addrspace(1), i32)\n", name(i)));
    let calls = repeat(0..count, |i| {
        format!("  %v{} = call spir_func i32 {}(ptr addrspace(1) %in, i32 %v{i})\n", i + 1, name(i))
    });
    kernel(&imports, &calls, &format!("%v{count}"))
}

fn constant_tables(size: usize) -> String {
    let tables = repeat(0..size.div_ceil(1000), |table| {
        let element = |i| format!("i32 {}", (table * 1000 + i) * 2_654_435_761 % (1 << 31));
        format!(
            "@t{table} = addrspace(2) constant [1000 x i32] [{}]\n",
            comma_list(0..1000, element)
        )
    });
    kernel(&tables, "  %r = load i32, ptr addrspace(2) @t0", "%r")
}

fn constant_expressions(size: usize) -> String {
    let depth = extent(size, DEEPEST);
    let stores = repeat(0..size / 2 / depth, |i| {
        let opening = repeat(0..depth, |level| format!("{} (i64 ", ["add", "xor"][level % 2]));
        let closing = repeat(0..depth, |level| format!(", i64 {})", i + level + 1));
        let address = "ptrtoint (ptr addrspace(1) @g0 to i64)";
        format!("  store i64 {opening}{address}{closing}, ptr addrspace(1) %in\n")
    });
    kernel(&globals(1), &stores, "%v0")
}

/// Each variable holds the address of the next.
fn linked_globals(size: usize) -> String {
    let count = extent(size, MOST_GLOBALS);
    let links = repeat(0..count, |i| {
        let next = format!("ptr addrspace(1) @g{}", i + 1);
        format!("@g{i} = addrspace(1) global {{ i32, ptr addrspace(1) }} {{ i32 {i}, {next} }}\n")
    });
    let last = format!("@g{count} = addrspace(1) global i32 0\n");
    kernel(&(links + &last), "  %r = load i32, ptr addrspace(1) @g0", "%r")
}

fn store_to_member(i: usize, ty: &str) -> String {
    format!(
        "  %p{i} = getelementptr {ty}, ptr addrspace(1) %out, i64 1, i32 0
  store i32 %v0, ptr addrspace(1) %p{i}
"
    )
}

fn struct_types(size: usize) -> String {
    let types = repeat(0..size / 4, |i| format!("%s{i} = type {{ i32, [{} x i8] }}\n", i + 1));
    kernel(&types, &repeat(0..size / 4, |i| store_to_member(i, &format!("%s{i}"))), "%v0")
}

fn nested_types(size: usize) -> String {
    let depth = extent(size, DEEPEST);
    let types = repeat(0..size / 4, |i| match i % depth {
        0 => format!("%s{i} = type {{ i32, [{} x i8] }}\n", i + 1),
        _ => format!("%s{i} = type {{ i32, %s{} }}\n", i - 1),
    });
    kernel(&types, &repeat(0..size / 4, |i| store_to_member(i, &format!("%s{i}"))), "%v0")
}

fn attribute_sets(size: usize) -> String {
    let functions = repeat(0..size / 8, |i| {
        format!(
            "define spir_func void @f{i}(ptr addrspace(1) dereferenceable({}) %p) #{i} {{
  store i32 1, ptr addrspace(1) %p
  ret void
}}
attributes #{i} = {{ nounwind \"key{i}\"=\"{i}\" }}
",
            i + 4
        )
    });
    kernel(&functions, "", "%v0")
}

/// Kinds of attachments and named lists, beside as many kernels that might search them.
fn metadata_kinds(size: usize) -> String {
    let nodes = repeat(0..size / 8, |i| format!("!name{i} = !{{!{i}}}\n!{i} = !{{i32 {i}}}\n"));
    kernels(size / 8, &nodes, |i| format!("  store i32 1, ptr addrspace(1) %in, !kind{i} !{i}"))
}
