//! Text goes through the reader, the verifier and the printer.

use spirel_ir::*;

fn read(text: &str) -> Program {
    let program = spirel_read::read(text.as_bytes(), &Default::default()).unwrap();
    verify::module(&program.module).unwrap();
    let mut verifier = verify::Verifier::default();
    for body in &program.bodies {
        verifier.body(&program.module, body).unwrap();
    }
    program
}

#[track_caller]
fn assert_prints_as(input: &str, expected: &str) {
    let printed = print::program(&read(input));
    let (printed, expected) = (printed.trim(), expected.trim());
    for (printed, expected) in printed.lines().zip(expected.lines()) {
        assert_eq!(printed, expected);
    }
    assert_eq!(printed, expected);
}

/// Each file is in the printer's own spelling, which LLVM 23 accepts.
macro_rules! unchanged {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            let text = include_str!(concat!("printer/", stringify!($name), ".ll"));
            assert_prints_as(text, text);
        }
    )*};
}

unchanged!(attributes constants debug_info exceptions instructions symbols);

#[test]
fn expressions_that_llvm_has_dropped_become_instructions() {
    let input = "
@g = global i8 0
define { i64, i8 } @f() {
  ret { i64, i8 } { i64 mul (i64 ptrtoint (ptr @g to i64), i64 3), i8 1 }
}";
    let expected = "
@g = global i8 0

define { i64, i8 } @f() {
  %constant.0 = mul i64 ptrtoint (ptr @g to i64), 3
  %constant.1 = insertvalue { i64, i8 } poison, i64 %constant.0, 0
  %constant.2 = insertvalue { i64, i8 } %constant.1, i8 1, 1
  ret { i64, i8 } %constant.2
}";
    assert_prints_as(input, expected);
}

#[test]
fn a_phi_names_a_predecessor_once_for_each_edge() {
    let input = "
define i8 @f(i1 %c) {
entry:
  br i1 %c, label %next, label %next
next:
  %x = phi i8 [ 7, %entry ]
  ret i8 %x
}";
    assert!(print::program(&read(input)).contains("%3 = phi i8 [ 7, %1 ], [ 7, %1 ]\n"));
}

#[test]
fn a_lifetime_marker_names_its_variable_or_is_left_out() {
    let input = "
define void @f(i8* %other) {
  %x = alloca i32
  %bytes = bitcast i32* %x to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %other)
  ret void
}";
    let printed = print::program(&read(input));
    let calls = Vec::from_iter(printed.lines().filter(|line| line.contains("call")));
    assert_eq!(calls, ["  call void @llvm.lifetime.start.p0(ptr %2)"]);
}

#[test]
fn a_subprogram_without_flags_stays_a_declaration() {
    let input = "!named = !{!0}  !0 = !DISubprogram(isDefinition: false)";
    assert_prints_as(input, "!named = !{!0}\n\n!0 = !DISubprogram(spFlags: 0)");
}

#[test]
fn a_static_variable_moves_from_its_unit_to_its_function() {
    let input = r#"
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "x", scope: !4)
!4 = distinct !DISubprogram(name: "f", unit: !0)
!functions = !{!4}"#;
    let printed = print::program(&read(input));
    assert!(printed.contains("globals: !{})"), "{printed}");
    assert!(printed.contains("retainedNodes: !{!3})\n"), "{printed}");
    assert!(printed.contains("!3 = !DIGlobalVariableExpression("), "{printed}");
}

#[test]
fn an_intrinsic_whose_address_is_taken_keeps_its_declaration() {
    let text = "@g = global ptr @llvm.sqrt.f32\n\ndeclare float @llvm.sqrt.f32(float)";
    assert_prints_as(text, text);
}

#[test]
fn metadata_of_any_shape_prints_as_text_that_reads() {
    let text = r#"
@g = global i8 0

!named = !{!0, !1}

!0 = !DISubrange(count: ptr @g, lowerBound: i128 18446744073709551616)
!1 = !DIEnumerator(name: "wide", value: u0x000000000000000100000000000000000000000000000000)"#;
    assert_prints_as(text, text);

    // Only bitcode can attach a constant.
    let mut program = read("@g = global i8 0, !note !{}");
    let constant = program.module.const_zero(Type::I8);
    let node = program.module.metadata.add(Node::Const(constant));
    program.module.globals[Global::new(0)].attachments[0].1 = node;
    assert_eq!(print::program(&program).trim(), "@g = global i8 0");
}

#[test]
fn a_local_symbol_yields_its_name_in_a_clash() {
    let program = read("@x = internal global i8 1");
    let variable = GlobalKind::Variable(Variable::default());
    program.module.globals.push(GlobalData::new("x".into(), Type::I16, variable));
    assert_eq!(
        print::program(&program).trim(),
        "@x.1 = internal global i8 1\n@x = external global i16"
    );
}

#[test]
fn a_long_chain_of_metadata_needs_no_recursion() {
    let chain: String = (0..50_000).map(|node| format!("!{node} = !{{!{}}}\n", node + 1)).collect();
    let text = format!("!root = !{{!0}}\n\n{chain}!50000 = !{{}}");
    assert_prints_as(&text, &text);
}

#[test]
fn pieces_read_as_they_do_in_a_program() {
    let Program { module, bodies } = read(
        r#"define void @"a b"(<2 x float> %x) {
             %y = call <2 x float> @llvm.powi(<2 x float> %x, i16 3) [ "tag"(i8 1) ], !note !{}
             ret void
           }"#,
    );
    let (body, bundle, call) = (&bodies[0], Inst::new(1), Inst::new(2));
    let line =
        r#"%2 = call <2 x float> @llvm.powi.v2f32.i16(<2 x float> %0, i16 3) [ "tag"(i8 1) ]"#;
    assert_eq!(print::instruction(&module, body, call), line);
    assert_eq!(print::instruction(&module, body, bundle), line);
    assert_eq!(print::intrinsic_name(&module, body, call), "llvm.powi.v2f32.i16");
    assert_eq!(print::symbol(&module, body.function), r#"@"a b""#);
    assert_eq!(print::constant(&module, module.const_int(Type::I8, -1)), "i8 -1");
    let pointer = module.types.intern(TypeKind::TypedPointer { space: 1, pointee: Type::FLOAT });
    assert_eq!(print::ty(&module, pointer), "float addrspace(1)*");
}

#[test]
fn a_type_whose_text_would_never_end_is_cut_short() {
    let module = Module::default();
    let doubled = (0..100).fold(Type::I8, |ty, _| module.types.tuple([ty, ty]));
    let text = print::ty(&module, doubled);
    assert!(text.len() < 10_000 && text.ends_with(", ... }"), "{text}");
}
