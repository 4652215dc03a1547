//! Reads bitcode from several releases of LLVM. `make.sh` makes it from the sources here.

use spirel_ir::{print, verify};
use spirel_read::{Detail, Error, Options};

macro_rules! files {
    ($($name:ident = $path:literal,)*) => {
        $(const $name: &[u8] = include_bytes!($path);)*
        const ALL: &[&[u8]] = &[$($name),*];
    };
}

files! {
    EXCEPTIONS_16 = "exceptions-16.bc",
    EXPRESSIONS_15 = "expressions-15.bc",
    IMAGE_15 = "image-15.bc",
    LANGUAGE_23 = "language-23.bc",
    RECURSIVE_15 = "recursive-15.bc",
    VARIABLES_16 = "variables-16.bc",
    VARIABLES_19 = "variables-19.bc",
    VARIABLES_22 = "variables-22.bc",
}

fn read(input: &[u8], detail: Detail, threads: usize) -> Result<String, Error> {
    spirel_read::read(input, &Options { detail, threads: spirel_ir::Threads::at_most(threads) })
        .map(|program| print::program(&program))
}

fn text(input: &[u8], detail: Detail) -> String {
    read(input, detail, 1).unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("`{part}` is missing or out of order in\n{text}")).1;
    }
}

/// Copies of `input` with one bit flipped, for every `step`th bit after the magic number.
fn flipped(input: &[u8], step: usize) -> impl Iterator<Item = Vec<u8>> {
    (32..input.len() * 8).step_by(step).map(|bit| {
        let mut input = input.to_vec();
        input[bit / 8] ^= 1 << (bit % 8);
        input
    })
}

#[test]
fn bitcode_means_what_its_text_does() {
    let sources: [(&[u8], &[u8]); 3] = [
        (LANGUAGE_23, include_bytes!("language.ll")),
        (EXPRESSIONS_15, include_bytes!("expressions.ll")),
        (RECURSIVE_15, include_bytes!("recursive.ll")),
    ];
    for (bitcode, source) in sources {
        for detail in [Detail::Lines, Detail::DebugInfo, Detail::Everything] {
            let (read, expected) = (text(bitcode, detail), text(source, detail));
            assert!(read == expected, "with {detail:?}, read\n{read}\nand expected\n{expected}");
        }
    }
}

#[test]
fn every_file_passes_the_verifier() {
    for input in ALL {
        let program = spirel_read::read(input, &Options::default()).unwrap();
        verify::module(&program.module).unwrap();
        for body in &program.bodies {
            verify::Verifier::default().body(&program.module, body).unwrap();
        }
    }
}

#[test]
fn typed_pointers_become_opaque_pointers_and_handles() {
    assert_has(
        &text(IMAGE_15, Detail::Lines),
        &[
            "%struct.Node = type { ptr addrspace(1), float }",
            "constant [4 x i16] [i16 1, i16 -2, i16 3, i16 -4]",
            r#"@shade(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %0, "#,
            r#"target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %1, "#,
            "captures(none) %3)",
            r#"target("spirv.Sampler") @__translate_sampler_initializer(i32 16)"#,
            "%19 = phi ptr addrspace(1) [ %37, %29 ], [ %2, %4 ]",
            "%37 = load ptr addrspace(1), ptr addrspace(1) %36",
        ],
    );
}

#[test]
fn a_wrapped_file_with_exceptions_reads() {
    assert!(EXCEPTIONS_16.starts_with(b"\xde\xc0\x17\x0b"));
    assert_has(
        &text(EXCEPTIONS_16, Detail::Lines),
        &[
            "[ptr null, ptr @_ZTI5Guard, ptr @_ZN5GuardD1Ev, ptr @_ZN5GuardD0Ev]",
            r#"c"5Guard\00""#,
            "personality ptr @__gxx_personality_v0",
            "(x86_fp80 noundef 0xKBFFFC000000000000000) to label %10 unwind label %1",
            "%2 = landingpad { ptr, i32 } cleanup catch ptr @_ZTIi",
            "resume { ptr, i32 } %2",
        ],
    );
}

#[test]
fn debug_calls_and_debug_records_read_alike() {
    for input in [VARIABLES_16, VARIABLES_19, VARIABLES_22] {
        assert_has(
            &text(input, Detail::DebugInfo),
            &[
                "#dbg_value(ptr %0, !1, ",
                "#dbg_value(!DIArgList(i32 poison, i32 poison), ",
                "%4 = load i32, ptr %3, align 4, !dbg !5\n    #dbg_value(i32 %4, !6, ",
                "%5 = shl i32 %1, 1",
                r#"!1 = !DILocalVariable(name: "pair", arg: 1, scope: !0, "#,
                "!5 = !DILocation(line: 11, column: 30, scope: !0)",
                r#"!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)"#,
                r#"!DIEnumerator(name: "MINUS", value: -1)"#,
            ],
        );
    }
}

#[test]
fn less_detail_leaves_out_hints_and_variables_but_not_lines() {
    for input in [VARIABLES_16, VARIABLES_22] {
        assert_has(&text(input, Detail::Everything), &["align 4, !dbg !5, !tbaa"]);
        let lines = text(input, Detail::Lines);
        assert_has(&lines, &["!DILocation(line: 7, column: 44, ", r#"(name: "twice", "#]);
        for gone in ["!tbaa", "#dbg_", "DILocalVariable", "DIBasicType", "DIEnumerator"] {
            assert!(!lines.contains(gone), "`{gone}` is left in\n{lines}");
        }
    }
    assert_has(&text(IMAGE_15, Detail::Lines), &["!kernel_arg_type", "!llvm.loop"]);
}

#[test]
fn threads_change_neither_the_program_nor_the_error() {
    for input in std::iter::once(LANGUAGE_23.to_vec()).chain(flipped(LANGUAGE_23, 101)) {
        assert_eq!(read(&input, Detail::Everything, 3), read(&input, Detail::Everything, 1));
    }
}

#[test]
fn an_unknown_instruction_names_the_function_and_the_producer() {
    let mut errors = flipped(VARIABLES_22, 7)
        .filter_map(|input| spirel_read::read(&input, &Options::default()).err());
    let error = errors.find(|error| error.message.starts_with("unknown instruction ")).unwrap();
    assert_has(&error.message, &[" in bitcode from LLVM22."]);
    assert_eq!(error.function, Some("combine".into()));
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for length in 4..LANGUAGE_23.len() {
        // Only padding and the symbol table can be spared.
        match read(&LANGUAGE_23[..length], Detail::Everything, 1) {
            Ok(read) => assert_eq!(read, text(LANGUAGE_23, Detail::Everything)),
            Err(error) => assert_has(&error.message, &["malformed bitcode: "]),
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_can_be_printed() {
    for input in ALL {
        let refused =
            flipped(input, 61).filter(|input| read(input, Detail::Everything, 1).is_err());
        assert!(refused.count() > 50);
    }
}
