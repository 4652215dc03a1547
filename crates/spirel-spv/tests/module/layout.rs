//! What reaches the module, in what order and with what numbers.

use crate::*;

fn name(text: &str) -> Vec<Word> {
    string_words(text.as_bytes()).collect()
}

#[test]
fn only_what_is_used_is_numbered_and_laid_out() {
    let mut fixture = Fixture::kernel();
    let (void, int, seven) = (fixture.void(), fixture.int(), fixture.constant(7));
    let unused = fixture.type_of(Op::TypeFloat, &words![64]);
    fixture.module.annotate(unused, Op::Name, &name("unused"), ANYWHERE);
    let [called, uncalled] = [(); 2].map(|()| fixture.module.reserve());
    let main = fixture.root(|code| {
        code.annotate(Id::NOTHING, Op::Name, name("unused"));
        let sum = code.value(Op::IAdd, int, words![seven, seven]);
        code.annotate(sum, Op::Name, name("sum"));
        code.value(Op::FunctionCall, void, words![called]);
    });
    fixture.function(uncalled, FunctionKind::OnDemand, None);
    fixture.function(called, FunctionKind::OnDemand, None);
    let linkage =
        [&words![Decoration::LinkageAttributes][..], &name("f"), &words![LinkageType::Import]];
    for _ in 0..2 {
        fixture.module.annotate(called, Op::Decorate, &linkage.concat(), ANYWHERE);
    }
    fixture.module.entry_point(ExecutionModel::Kernel, main, b"main", ANYWHERE);

    let binary = fixture.finish().unwrap();
    let expected = [
        "OpCapability Addresses",
        "OpCapability Linkage",
        "OpCapability Kernel",
        "OpMemoryModel Physical64 OpenCL",
        "OpEntryPoint Kernel %1 \"main\"",
        "OpName %8 \"sum\"",
        "OpDecorate %6 LinkageAttributes \"f\" Import",
        "%2 = OpTypeVoid",
        "%3 = OpTypeFunction %2",
        "%4 = OpTypeInt 32 0",
        "%5 = OpConstant %4 7",
        "%6 = OpFunction %2 None %3",
        "OpFunctionEnd",
        "%1 = OpFunction %2 None %3",
        "%7 = OpLabel",
        "%8 = OpIAdd %4 %5 %5",
        "%9 = OpFunctionCall %2 %6",
        "OpReturn",
        "OpFunctionEnd",
    ];
    assert_eq!(lines(&binary), expected);
    assert_eq!(binary.words[..5], [0x0723_0203, 0x0001_0000, 0, 10, 0]);
}

/// Eight functions that each use a named constant, written in `order` and dealt out among codes.
fn build_in_order(order: [u32; 8], code_count: usize) -> Binary {
    let mut fixture = Fixture::kernel();
    let mut codes: Vec<_> = (0..code_count).map(|_| Code::new()).collect();
    for (turn, index) in order.into_iter().enumerate() {
        let (int, constant) = (fixture.int(), fixture.constant(index / 2));
        fixture.module.annotate(constant, Op::Name, &name(&format!("c{index}")), ANYWHERE);
        fixture.next_order = index.into();
        std::mem::swap(&mut fixture.code, &mut codes[turn % code_count]);
        fixture.root(|code| _ = code.value(Op::IAdd, int, words![constant, constant]));
        std::mem::swap(&mut fixture.code, &mut codes[turn % code_count]);
    }
    fixture.module.finish(codes, &fixture.settings).unwrap()
}

#[test]
fn the_order_of_interning_and_the_number_of_jobs_change_nothing() {
    let expected = build_in_order([0, 1, 2, 3, 4, 5, 6, 7], 1);
    assert_eq!(build_in_order([7, 6, 5, 4, 3, 2, 1, 0], 1), expected);
    assert_eq!(build_in_order([3, 6, 0, 5, 1, 7, 2, 4], 3), expected);
}

#[test]
fn threads_that_intern_the_same_annotated_type_get_one_id() {
    let module = ModuleBuilder::new();
    let named = |text| {
        module.intern_annotated(Op::TypeStruct, None, &[], &[(Op::Name, &name(text))], ANYWHERE)
    };
    let [first, second, other] = std::thread::scope(|scope| {
        ["a", "a", "b"].map(|text| scope.spawn(move || named(text))).map(|job| job.join().unwrap())
    });
    assert_eq!(first, second);
    assert_ne!(first, other);
}

#[test]
fn any_word_can_be_a_literal() {
    let values = [0x7fff_ffff, 0x8000_0000, 0xa000_0001, 0xc000_0002, 0xe000_0000, u32::MAX];
    let mut fixture = Fixture::kernel();
    let int = fixture.int();
    let constants = values.map(|value| fixture.constant(value));
    assert_eq!(constants, values.map(|value| fixture.constant(value)));
    fixture.root(|code| {
        for (constant, value) in constants.into_iter().zip(values) {
            code.value(Op::VectorShuffle, int, words![constant, constant, value]);
        }
    });
    let binary = fixture.finish().unwrap();
    for op in [Op::Constant, Op::VectorShuffle] {
        let last_words = operands_of(&binary, op).into_iter().map(|words| words[words.len() - 1]);
        assert_eq!(last_words.collect::<Vec<_>>(), values);
    }
}

#[test]
fn a_patched_operand_may_come_before_its_definition() {
    let mut fixture = Fixture::kernel();
    let (int, one) = (fixture.int(), fixture.constant(1));
    fixture.root(|code| {
        let start = code.position();
        let copy = code.value(Op::CopyObject, int, words![0]);
        let sum = code.value(Op::IAdd, int, words![copy, one]);
        code.patch(start + 3, sum);
    });
    let lines = lines(&fixture.finish().unwrap());
    assert!(
        lines.windows(2).any(|pair| pair == ["%7 = OpCopyObject %4 %8", "%8 = OpIAdd %4 %7 %5"])
    );
}

#[test]
fn a_long_chain_of_definitions_needs_no_deep_stack() {
    let fixture = Fixture::kernel();
    let nest = |inner, _| fixture.type_of(Op::TypeStruct, &words![inner]);
    fixture.module.keep((0..100_000).fold(fixture.int(), nest));
    assert_eq!(fixture.finish().unwrap().words[3], 100_002);
}

#[test]
fn a_cycle_is_an_error_unless_a_use_in_it_is_forward() {
    let build = |refer: fn(Id) -> Word| {
        let fixture = Fixture::kernel();
        let outer = fixture.module.reserve();
        let inner = fixture.module.intern(Op::TypeStruct, None, &words![outer], Origin(1));
        fixture.module.define(outer, Op::TypeStruct, None, &[refer(inner)], Origin(2));
        fixture.module.keep(outer);
        fixture.finish()
    };
    assert_eq!(build(Word::from), Err(Error { origin: Origin(1), kind: ErrorKind::Cycle }));
    assert_eq!(operands_of(&build(Word::forward).unwrap(), Op::TypeStruct), [[1, 2], [2, 1]]);
}

#[test]
fn an_id_must_be_defined_exactly_once() {
    let fixture = Fixture::kernel();
    let reserved = fixture.module.reserve();
    fixture.module.keep(fixture.module.intern(Op::TypeStruct, None, &words![reserved], Origin(3)));
    assert_eq!(fixture.finish(), Err(Error { origin: Origin(3), kind: ErrorKind::UndefinedId }));

    let fixture = Fixture::kernel();
    fixture.module.define(fixture.int(), Op::TypeBool, None, &[], Origin(4));
    assert_eq!(
        fixture.finish(),
        Err(Error { origin: Origin(4), kind: ErrorKind::InvalidDefinition })
    );
}

#[test]
fn a_function_can_use_only_its_own_ids() {
    let mut other = Code::new();
    for stray in [other.fresh_many(100).get(99), Id::NOTHING] {
        let mut fixture = Fixture::kernel();
        let int = fixture.int();
        fixture.root(|code| _ = code.value(Op::Not, int, words![stray]));
        assert_eq!(fixture.finish().unwrap_err().kind, ErrorKind::UndefinedId);
    }
}
