//! What the readers refuse, and the deepest nesting that they take.

use super::Outcome::{Refused, Valid};
use super::{Case, Route, case, copy, doubled_types, kernel, lines, nest, shader};

const DEEPEST: usize = 256;
const TOO_DEEP: super::Outcome = Refused("nests more than 256");
const TOO_MANY_PARTS: super::Outcome = Refused("is made of more than 262144 types");

pub(super) const CASES: &[Case] = &[
    case("deepest-struct", || kernel("", &copy(&nest(DEEPEST - 2, "{", "i24", "}"))), Valid),
    case("deepest-array", || shader("", &copy(&nest(DEEPEST - 2, "[1 x ", "i1", "]"))), Valid),
    case("deepest-initializer", || nested_initializer(DEEPEST - 2), Valid),
    case("deepest-expression", || nested_expression("i64", DEEPEST - 1), Valid),
    case("deepest-expression-of-i24", || nested_expression("i24", DEEPEST - 1), Valid),
    case("deepest-expression-in-bitcode", || nested_expression("i64", DEEPEST - 1), Valid)
        .through(Route::Bitcode),
    case("deepest-metadata", || nested_metadata(DEEPEST), Valid),
    case("deepest-aliases", || aliases(DEEPEST / 2, false), Valid),
    case("deeper-struct", || kernel("", &copy(&nest(100_000, "{", "i8", "}"))), TOO_DEEP),
    case("deeper-array", || kernel("", &copy(&nest(DEEPEST + 1, "[1 x ", "i8", "]"))), TOO_DEEP)
        .through(Route::Bitcode),
    case("deeper-named-types", named_types_in_reverse, TOO_DEEP),
    case("deeper-expression", || nested_expression("i64", 10_000), TOO_DEEP),
    case("deeper-expression-in-bitcode", || nested_expression("i64", DEEPEST), TOO_DEEP)
        .through(Route::Bitcode),
    case("deeper-metadata", || nested_metadata(100_000), TOO_DEEP),
    case("deeper-aliases", || aliases(10_000, false), Refused("more than 256 others")),
    case("doubling-types", || kernel(&doubled_types("i1", 40), ""), TOO_MANY_PARTS),
    case("doubling-types-in-bitcode", doubled_declaration, TOO_MANY_PARTS).through(Route::Bitcode),
    case("doubling-aliases", || aliases(60, true), Valid),
    case("widest-type", || kernel("@g = global i65537 -1", ""), Refused("from 1 to 65536 bits")),
    case("longest-type", || kernel("", &copy("<65537 x i8>")), Refused("1 to 65536 lanes")),
    case("repeated-attributes", repeated_attributes, Refused("more than 256 attributes")),
    case("attributes-of-a-value", attributes_of_a_value, Refused("more than 64 attributes")),
    case("large-numbers-as-names", large_numbers_as_names, Valid),
];

fn nested_initializer(depth: usize) -> String {
    let value = (0..depth).fold("i1 true".to_owned(), |value, level| {
        format!("{} {{ {value} }}", nest(level + 1, "{", "i1", "}"))
    });
    kernel(&format!("@g = addrspace(1) global {value}"), "")
}

fn nested_expression(ty: &str, depth: usize) -> String {
    let address = format!("{ty} ptrtoint (PTR @g to {ty})");
    let operators = ["add", "xor"].iter().cycle().take(depth);
    let opening: String = operators.map(|operator| format!("{ty} {operator} (")).collect();
    let value = [opening, address, format!(", {ty} 3)").repeat(depth)].concat();
    kernel("@g = addrspace(1) global i32 0", &format!("  store {value}, PTR %out"))
}

fn nested_metadata(depth: usize) -> String {
    kernel(&format!("!name = !{{{}}}", nest(depth, "!{", "", "}")), "")
}

/// Each is read while the one before it is still open.
fn named_types_in_reverse() -> String {
    let types = lines(10_000, |level| format!("%t{level} = type {{ %t{} }}", level + 1));
    kernel(&(types + "%t10000 = type {}"), "")
}

fn doubled_declaration() -> String {
    doubled_types("i1", 20) + "declare void @f(%t20)"
}

/// Each alias is past the one before it, by one byte or by that one's own address.
fn aliases(count: usize, doubles: bool) -> String {
    let aliases = lines(count, |index| {
        let step = if doubles { format!("ptrtoint (PTR @a{index} to i64)") } else { "1".into() };
        format!(
            "@a{} = internal alias i8, getelementptr (i8, PTR @a{index}, i64 {step})",
            index + 1
        )
    });
    let definitions = format!("@a0 = internal addrspace(1) global i8 0\n{aliases}");
    kernel(&definitions, &format!("  store PTR @a{count}, PTR %out"))
}

fn repeated_attributes() -> String {
    let group = format!("attributes #0 = {{ {}}}", "cold ".repeat(200));
    kernel(&format!("{group}\ndeclare void @f() {}", "#0 ".repeat(100_000)), "")
}

fn attributes_of_a_value() -> String {
    kernel(&format!("declare void @f(ptr {})", "nonnull ".repeat(65)), "")
}

fn large_numbers_as_names() -> String {
    let definitions = "@4000000000 = internal addrspace(1) global i32 0
%4000000000 = type { i32 }
!4000000000 = !{}
attributes #4000000000 = { cold }";
    let body = "  %4000000000 = load %4000000000, PTR @4000000000, !hint !4000000000
  br label %4294967295
4294967295:
  store %4000000000 %4000000000, PTR %out";
    kernel(definitions, body)
}
