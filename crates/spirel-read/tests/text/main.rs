//! The text reader, through the crate's public API.
//!
//! `NAME.ll` must read as `NAME.printed.ll`. Set `BLESS` to write the latter afresh.

mod errors;
mod literals;

use std::path::Path;

use spirel_ir::limits::MAX_NESTING;
use spirel_ir::{Program, print, verify};
use spirel_read::{Detail, Options, read};

const LANGUAGE: &str = include_str!("language.ll");

fn verified(text: impl AsRef<[u8]>, detail: Detail) -> Program {
    let program = read(text.as_ref(), &Options { detail, ..Options::default() }).unwrap();
    verify::module(&program.module).unwrap();
    for body in &program.bodies {
        verify::Verifier::default().body(&program.module, body).unwrap();
    }
    program
}

fn printed(text: impl AsRef<[u8]>) -> String {
    print::program(&verified(text, Detail::Everything))
}

fn check_sample(name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/text").join(name);
    let actual = printed(std::fs::read(path.with_extension("ll")).unwrap());
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path.with_extension("printed.ll"), &actual).unwrap();
    }
    assert_eq!(actual, std::fs::read_to_string(path.with_extension("printed.ll")).unwrap());
}

#[test]
fn the_whole_language_reads() {
    check_sample("language");
}

#[test]
fn old_spellings_are_upgraded() {
    check_sample("old");
}

#[test]
fn printed_text_reads_back_as_itself() {
    let once = printed(LANGUAGE);
    assert_eq!(printed(&once), once);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let windows = format!("\u{feff}{}", LANGUAGE.replace('\n', "\r\n").trim_end());
    assert_eq!(printed(windows), printed(LANGUAGE));
}

#[test]
fn strings_and_comments_hold_any_bytes() {
    assert_eq!(
        printed(b"; caf\xe9\n@\"\xff\" = global [3 x i8] c\"\xc3\xa9\xfe\""),
        printed(r#"@"\FF" = global [3 x i8] c"\C3\A9\FE""#)
    );
}

#[test]
fn what_a_newer_llvm_adds_is_passed_over() {
    let newer = r#"
        @g = global i32 0, novel "x", align 4
        define novel i32 @f(ptr novel(1, 2) noundef %p) novel(a: b) #0 {
          %a = add novel nsw i32 1, 2
          %b = load novel i32, ptr %p, align 4, novel(3)
          %c = icmp novel eq i32 %a, %b
            #dbg_novel(i32 %a, !0)
          %d = call novel i32 @f(ptr novel %p) novel
          ret i32 %d
        }
        attributes #0 = { novel=4 cold }
        !named = !{!0, !1}
        !0 = !DIFile(novel: {!0, !1}, filename: "a", directory: "b", checksumkind: CSK_Novel)
        !1 = !DINovel(line: 1)"#;
    let known = r#"
        @g = global i32 0, align 4
        define i32 @f(ptr noundef %p) cold {
          %a = add nsw i32 1, 2
          %b = load i32, ptr %p, align 4
          %c = icmp eq i32 %a, %b
          %d = call i32 @f(ptr %p)
          ret i32 %d
        }
        !named = !{!0, null}
        !0 = !DIFile(filename: "a", directory: "b")"#;
    assert_eq!(printed(newer), printed(known));
}

#[test]
fn metadata_arguments_keep_their_types() {
    for argument in ["ptr null", "ptr addrspace(1) poison", "float poison", r#"target("a") undef"#]
    {
        let call = format!("call void @llvm.any(metadata {argument})");
        let text = printed(format!("define void @f() {{ {call} ret void }}"));
        assert!(text.contains(&call), "{text}");
    }
}

#[test]
fn the_last_of_two_attributes_counts() {
    let text = printed(
        r#"declare void @f() #0 #1
           attributes #0 = { "a"="first" }
           attributes #1 = { "a"="last" }"#,
    );
    assert!(text.contains(r#"attributes #0 = { "a"="last" }"#), "{text}");
}

#[test]
fn named_types_nest_up_to_the_limit_with_the_outermost_first() {
    let nest = |depth: u32| {
        let levels = (1..depth).map(|next| format!("%s{} = type {{ %s{next} }}\n", next - 1));
        format!("{}%s{} = type {{ i8 }}", String::from_iter(levels), depth - 1)
    };
    verified(nest(MAX_NESTING), Detail::Lines);
    let error = read(nest(MAX_NESTING + 1).as_bytes(), &Options::default()).err().unwrap();
    assert!(error.is_past_limit);
}

#[test]
fn lines_keep_locations_and_loop_hints_alone() {
    let text = print::program(&verified(LANGUAGE, Detail::Lines));
    for kept in ["!DILocation(line: 5, column: 7", "!DISubprogram", "!DIFile", "!llvm.loop"] {
        assert!(text.contains(kept), "{kept} is missing");
    }
    for gone in ["#dbg_", "!tbaa", "!DILocalVariable", "!DISubroutineType", "!DIEnumerator"] {
        assert!(!text.contains(gone), "{gone} is there");
    }
}

#[test]
fn functions_default_to_the_program_address_space() {
    let space = |text: &str| {
        let program = verified(text, Detail::Lines);
        program.module.globals[program.bodies[0].function].address_space
    };
    assert_eq!(space("target datalayout = \"P4\" define void @f() { ret void }"), 4);
    // Without a layout, the uses say what the target's is.
    assert_eq!(space("@p = global ptr @f define void @f() { ret void }"), 0);
    assert_eq!(space("@p = global ptr addrspace(9) @f define void @f() { ret void }"), 9);
    assert_eq!(space("define void @f(ptr addrspace(9) %p) { call void %p() ret void }"), 9);
}

#[test]
fn an_undeclared_intrinsic_gets_a_declaration_for_each_signature() {
    let text = printed(
        "define void @f() {
           call i32 @llvm.spv.id(i32 0)
           call i64 @llvm.spv.id(i32 0)
           call i32 @llvm.spv.id(i32 1)
           ret void
         }",
    );
    let declarations: Vec<_> = text.lines().filter(|line| line.starts_with("declare")).collect();
    assert_eq!(declarations, ["declare i32 @llvm.spv.id(i32)", "declare i64 @llvm.spv.id.1(i32)"]);
}

#[test]
fn globals_and_instructions_know_where_they_are_written() {
    let text = "define i8 @f(i8 %x, i8) {\n  %y = add i8 %x, 1\n  ret i8 %y\n}\n@g = global i8 0";
    let program = verified(text, Detail::Lines);
    let at = |offset: u32| &text[offset as usize..][..2];
    let globals: Vec<_> =
        program.module.globals.iter().map(|(_, data)| at(data.offset.unwrap())).collect();
    assert_eq!(globals, ["@g", "@f"]);
    let offsets = &program.bodies[0].provenance.as_ref().unwrap().offsets;
    assert!(offsets.iter().copied().map(at).eq(["%x", "i8", "%y", "re"]));
}
