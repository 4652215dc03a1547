//! The verifier, on text. In each file, blank lines part the modules; each has one line that ends
//! in `; error:` and the message for that line.

use spirel_ir::*;

fn read(text: &str) -> Program {
    let program = spirel_read::read(text.as_bytes(), &Default::default());
    program.unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

/// The message, and where in the text it points.
fn refusal(program: &Program) -> Option<(String, Option<u32>)> {
    let module = &program.module;
    if let Err(error) = verify::module(module) {
        return Some((
            error.message,
            error.global.and_then(|global| module.globals[global].offset),
        ));
    }
    let mut verifier = verify::Verifier::default();
    program.bodies.iter().find_map(|body| {
        let error = verifier.body(module, body).err()?;
        let offset = error.inst.map(|inst| body.provenance.as_ref().unwrap().offsets[inst.index()]);
        Some((error.message, offset))
    })
}

fn assert_each_is_refused(file: &str) {
    let mut failures = Vec::new();
    for text in file.split("\n\n") {
        let (before, after) = text.split_once(" ; error: ").unwrap();
        let line_of = |offset: usize| text[..offset].matches('\n').count();
        let expected = (after.lines().next().unwrap().to_owned(), Some(line_of(before.len())));
        let found = refusal(&read(text))
            .map(|(message, offset)| (message, offset.map(|at| line_of(at as usize))));
        if found != Some(expected) {
            failures.push(format!("{text}\ngave {found:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

macro_rules! refused {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            assert_each_is_refused(include_str!(concat!("verifier/", stringify!($name), ".ll")));
        }
    )*};
}

refused!(flow intrinsics memory operators symbols);

#[test]
fn what_text_cannot_spell_is_refused_too() {
    let program = read("define i32 @f(i32 %x, i8 %y) { %z = add i32 %x, %x \n ret i32 %z }");
    let (x, y, z) = (Inst::new(0).into(), Inst::new(1).into(), Inst::new(2));
    let add = |rhs| Op::Binary { op: BinaryOp::Add, flags: Flags::empty(), lhs: x, rhs };
    let cases = [
        (add(y), Type::I32, "the second operand has type `i8`, but must have type `i32`"),
        (add(x), Type::I8, "the result has type `i8`, but must have type `i32`"),
        (add(Inst::new(99).into()), Type::I32, "an operand does not exist"),
        (Op::Param, Type::I32, "a parameter stands inside a block"),
        (Op::Unreachable, Type::VOID, "a terminator must be the last instruction of its block"),
        (Op::Bundle { tag: 7, args: List::EMPTY }, Type::VOID, "the bundle's tag does not exist"),
    ];
    for (op, ty, message) in cases {
        let mut body = program.bodies[0].clone();
        body[z] = InstData { op, ty };
        let error = verify::Verifier::default().body(&program.module, &body).unwrap_err();
        assert_eq!((&error.message[..], error.inst), (message, Some(z)));
    }
}

#[test]
fn an_aggregate_must_fit_its_type() {
    let module = Module::default();
    module.const_aggregate(module.types.array(Type::I8, 2), [module.const_int(Type::I8, 1)]);
    let error = verify::module(&module).unwrap_err();
    assert_eq!(error.message, "a constant does not fit its type, `[2 x i8]`");
}

#[test]
fn the_shape_says_whether_a_body_needs_tidying() {
    let mut verifier = verify::Verifier::default();
    let mut is_tidy = |blocks: &str| {
        let program = read(&format!("define void @f(i1 %c) {{ entry: {blocks} }}"));
        verifier.body(&program.module, &program.bodies[0]).unwrap().is_tidy
    };
    assert!(is_tidy("br label %a  a: br i1 %c, label %a, label %b  b: ret void"));
    assert!(is_tidy("ret void"));
    assert!(!is_tidy("br label %b  a: ret void  b: br label %a"));
    assert!(!is_tidy("ret void  dead: %x = add i8 %x, 1  br label %dead"));
    assert!(!is_tidy(
        "br i1 %c, label %a, label %a  a: %x = phi i8 [ 0, %entry ], [ 0, %entry ]  ret void"
    ));
}

#[test]
fn the_address_of_a_block_is_in_the_space_of_its_function() {
    let program = read("define void @f() addrspace(9) { ret void }");
    let address = ConstKind::BlockAddress { function: Global::new(0), block: Block::ENTRY };
    program.module.constants.intern(Type::PTR, address);
    assert_eq!(refusal(&program).unwrap().0, "a constant does not fit its type, `ptr`");
}
