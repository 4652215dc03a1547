//! The text of operands whose form depends on more than their kind.

use crate::*;

#[track_caller]
fn assert_has(fixture: Fixture, expected: &str) {
    let lines = lines(&fixture.finish().unwrap());
    assert!(lines.iter().any(|line| line == expected), "no {expected} in {lines:#?}");
}

#[test]
fn a_string_is_escaped_or_raw() {
    let text = |bytes| Vec::from_iter(string_words(bytes));
    let cases = [
        (text(br#"a"b\c"#), r#"%1 = OpString "a\"b\\c""#),
        (text("façade".as_bytes()), r#"%1 = OpString "façade""#),
        (text(b"\xff"), r#"%1 = OpString "\\FF""#),
        // Another tool's module may have a string that is not UTF-8.
        (words![0xff].into(), "%1 = OpString !0xff"),
    ];
    for (words, expected) in cases {
        let fixture = Fixture::kernel();
        fixture.module.keep(fixture.type_of(Op::String, &words));
        assert_has(fixture, expected);
    }
}

#[test]
fn a_switch_has_literals_as_wide_as_its_selector() {
    let mut fixture = Fixture::kernel();
    let long = fixture.type_of(Op::TypeInt, &words![64, 0]);
    fixture.root(|code| {
        let (selector, label) = (code.value(Op::Undef, long, []), code.fresh());
        code.emit(Op::Switch, words![selector, label, 1, 1, label, 2, 0, label]);
    });
    assert_has(fixture, "OpSwitch %6 %7 4294967297 %7 2 %7");
}

#[test]
fn an_extended_instruction_has_its_name_and_its_own_operand_kinds() {
    let mut fixture = Fixture::kernel();
    let set = fixture.type_of(Op::ExtInstImport, &string_words(b"OpenCL.std").collect::<Vec<_>>());
    let (void, one) = (fixture.void(), fixture.constant(1));
    let operands = words![set, OpenClStd::vstore_half_r, one, one, one, FPRoundingMode::RTZ];
    fixture.root(|code| _ = code.value(Op::ExtInst, void, operands));
    assert_has(fixture, "%8 = OpExtInst %2 %4 vstore_half_r %6 %6 %6 RTZ");
}

#[test]
fn a_damaged_module_is_an_error() {
    let words = Fixture::kernel().finish().unwrap().words;
    assert_eq!(disassemble(&words[1..]), Err(DisassemblyError::NoHeader));
    let problem = Malformed::MissingOperand;
    let cut = DisassemblyError::Instruction { position: 11, op: Op::MemoryModel, problem };
    assert_eq!(disassemble(&words[..words.len() - 1]), Err(cut));
    let empty = DisassemblyError::Instruction { position: 5, op: Op::Nop, problem };
    assert_eq!(disassemble(&[&words[..5], &[0]].concat()), Err(empty));
}
