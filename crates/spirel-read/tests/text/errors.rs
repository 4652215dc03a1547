//! What the reader says of bad text, and where.

use spirel_read::{Error, Options, read};

fn error(text: impl AsRef<[u8]>) -> Error {
    read(text.as_ref(), &Options::default()).err().expect("the text is not valid")
}

/// `«` and `»` mark the span that the error must have.
fn check(marked: &str, message: &str) -> Error {
    let start = marked.find('«').unwrap();
    let end = marked.find('»').unwrap() - '«'.len_utf8();
    let error = error(marked.replace(['«', '»'], ""));
    assert_eq!((&*error.message, error.span.clone()), (message, Some(start..end)), "in {marked}");
    error
}

#[test]
fn each_function_has_its_first_mistake_reported_once() {
    let first = error(
        "define void @a() { br label %on  on: %x = add i8 %later, 1  oops }
         define void @fine() { ret void }
         define ptr @b() { ret ptr blockaddress(@a, %on) }
         define i8 @c() { ret i8 %missing }",
    );
    let messages =
        Vec::from_iter([&first].into_iter().chain(&first.others).map(|each| &*each.message));
    assert_eq!(
        messages,
        ["unknown instruction `oops`", "`%missing` is not defined in this function"]
    );
}

#[test]
fn a_keyword_out_of_place_is_not_passed_over() {
    for (text, message) in [
        ("declare noundef «spir_kernel» void @f()", "expected a type, found `spir_kernel`"),
        ("define spir_func «internal» void @f() { ret void }", "expected a type, found `internal`"),
        ("declare void @f(ptr noundef «addrspace»(1))", "expected `,` or `)`, found `addrspace`"),
        ("declare void @f(float «float»)", "expected `,` or `)`, found `float`"),
        (
            "@g = global i8 0, «addrspace»(1)",
            "expected `align`, or an attachment such as `!dbg !0`, found `addrspace`",
        ),
    ] {
        check(text, message);
    }
}

#[test]
fn mistakes_in_a_module_are_located() {
    for (text, message) in [
        ("«hello» world", "expected a definition, such as `define` or `@name =`, found `hello`"),
        ("@g = «i32» 0", "expected `global` or `constant`, found `i32`"),
        (
            "@g = global i32«»\n@h = global i32 0",
            "expected a value, found the end of the definition",
        ),
        ("@g = global ptr «@h»", "`@h` is not declared or defined in the module"),
        ("@g = global i8 0 «@g» = global i8 1", "`@g` is defined twice"),
        ("@g = global i8 «@g»", "`@g` has type `ptr`, but is used here as `i8`"),
        ("@g = global float «1»", "`1` is not a constant of type `float`"),
        (
            "@g = global float «0x3FB999999999999A»",
            "`0x3FB999999999999A` is not a constant of type `float`",
        ),
        ("@g = global [2 x i8] «[i8 1]»", "`[2 x i8]` has 2 elements, but this has 1"),
        (
            "@g = global [9000000000 x i8] «c\"\"»",
            "`[9000000000 x i8]` has 9000000000 elements, but this has 0",
        ),
        ("@g = global { i8 } { «i16» 1 }", "`i16` should be `i8` here"),
        ("@g = global [1 x i8] c«\"»a", "expected LLVM IR, found a quote that is never closed"),
        ("@g = global «%t» undef", "`%t` is not a type that the module defines"),
        ("@g = global «i0» 0", "`i0` is not from 1 to 65536 bits"),
        ("@g = global <«0» x i8> undef", "`0` is not from 1 to 65536 lanes"),
        ("@g = global i8 0, «comdat»", "`comdat` is not defined in the module"),
        ("%t = type { [1 x «%t»] }", "`%t` contains itself"),
        ("target datalayout = «\"e-i8:3x\"»", "`i8:3x` in the data layout is malformed"),
        (
            "declare «spir_kernal» void @f()",
            "expected `spir_func` or `spir_kernel`, found `spir_kernal`",
        ),
        ("declare void @f(float nofpclass(«0»))", "`0` is not a mask of floating-point classes"),
        (
            "define void @f() { ret void, !dbg «!DILocation»(line: 4294967296) }",
            "`!DILocation` has a line or a column of more than 32 bits",
        ),
        ("declare «flaot» @f()", "expected a type, found `flaot`"),
        ("define void @f() «{» ret void", "`{` is never closed"),
        ("!0 = !{«!1»}", "`!1` is not defined in the module"),
        ("!0 = !DILocation(line: «-1»)", "`-1` is out of range here"),
    ] {
        check(text, message);
    }
}

#[test]
fn mistakes_in_a_body_name_their_function() {
    for (line, message) in [
        ("%a = add i32 %x, «%y»", "`%y` is not defined in this function"),
        ("br label «%missing» b:", "`%missing` is not defined in this function"),
        ("%a = add i64 «%x», 1", "`%x` has type `i32`, but is used here as `i64`"),
        ("%a = add i8 «%b», 1 %b = add i32 1, 1", "`%b` has type `i32`, but is used here as `i8`"),
        ("«%x» = add i32 1, 1", "`%x` is defined twice"),
        ("%a = add i32 %x «1»", "expected `,`, found `1`"),
        ("%a = load «flaot», ptr null", "expected a type, found `flaot`"),
        ("%a = icmp «lt» i32 %x, 1", "expected a comparison, such as `eq` or `olt`, found `lt`"),
        ("«%a» = store i32 0, ptr null", "`%a` names an instruction that has no result"),
        (
            "store i32 0, ptr null, align «3»",
            "`3` is not an alignment: a power of two, up to 4294967296",
        ),
        ("%a = extractvalue { i8 } undef, «1»", "`1` is not the position of a member of `{ i8 }`"),
        ("%a = «extractelement» i32 %x, i32 0", "`extractelement` needs a vector here"),
        ("%a = getelementptr i8, «i32 %x»", "`i32 %x` is not a pointer"),
        (
            "fence acquire «next:»",
            "expected an instruction that ends the block, such as `br` or `ret`, found `next:`",
        ),
        ("call void @f(i32 0)\n«ptradd» ptr null", "unknown instruction `ptradd`"),
    ] {
        let error = check(&format!("define void @f(i32 %x) {{\n{line}\nret void\n}}"), message);
        assert_eq!(error.function, Some("f".into()));
    }
}

#[test]
fn an_unknown_instruction_names_the_producer() {
    check(
        "define void @f() { %a = «ptradd» ptr null } !llvm.ident = !{!0} !0 = !{!\"clang 99\"}",
        "unknown instruction `ptradd` in IR from clang 99",
    );
}

#[test]
fn other_kinds_of_file_are_named() {
    for (input, name) in [
        (&b" \n"[..], "empty"),
        (b"\x03\x02\x23\x07\0\0\x01\0", "a SPIR-V module"),
        (b"; Version: 1.0\n  OpCapability Kernel\n", "SPIR-V assembly"),
        (b"\x7fELF\x02\x01", "an ELF object file"),
        (b"\xff\xfe;\0 \0", "UTF-16 text"),
        (b";\0 \0\n\0", "UTF-16 text"),
        (b"/* Adds. */\nkernel void add(global int *p) { *p += 1; }", "OpenCL C source"),
        (b"#include <math.h>\nfloat half(float x);", "C-like source code"),
        (b"// Clears.\n[numthreads(1, 1, 1)]\nvoid main() {}", "HLSL source"),
        (b"#![no_std]\npub fn nothing() {}", "Rust source"),
    ] {
        let message = error(input).message;
        assert!(message.starts_with(&format!("the input is {name}")), "{message}");
    }
}

#[test]
fn nesting_is_bounded() {
    let nest = |start: &str, open: &str, core: &str, close: &str| {
        [start, &open.repeat(5000), core, &close.repeat(5000)].concat()
    };
    let chain = |link: fn(u32) -> String| (0..5000).map(link).collect::<String>();
    for text in [
        nest("@g = external global ", "{", "i8", "}"),
        nest("@g = external global ", "void (", "i8", ")*"),
        nest("@g = global ", "i64 add (", "i64 1", ", i64 1)"),
        nest("!0 = ", "!{", "", "}"),
        nest("!0 = ", "!DILocation(scope: ", "null", ")"),
        chain(|n| format!("%{n} = type {{ %{} }}\n", n + 1)),
        "%0 = type {}".to_owned() + &chain(|n| format!("%{} = type {{ %{n} }}\n", n + 1)),
    ] {
        assert_eq!(error(text).message, "this nests more than 256 levels deep");
    }
}

#[test]
fn a_damaged_module_reads_or_fails_within_its_text() {
    let text = include_str!("old.ll");
    let cuts = (0..text.len()).step_by(7).map(|cut| [&text[..cut], &text[cut + 1..]]);
    for damaged in cuts.flat_map(|[before, after]| [before.to_owned(), [before, after].concat()]) {
        if let Err(Error { span: Some(span), .. }) = read(damaged.as_bytes(), &Options::default()) {
            assert!(span.start <= span.end && span.end <= damaged.len());
        }
    }
}
