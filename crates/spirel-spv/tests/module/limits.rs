//! Instructions and modules at and over the limits of the format.

use crate::*;

fn struct_of(members: usize, extensions: Extensions) -> Result<Binary, Error> {
    let mut fixture = Fixture::kernel();
    fixture.settings.extensions = extensions;
    let members = vec![fixture.int().into(); members];
    fixture.module.keep(fixture.module.intern(Op::TypeStruct, None, &members, Origin(1)));
    fixture.finish()
}

fn lengths(binary: &Binary, op: Op) -> Vec<usize> {
    operands_of(binary, op).iter().map(|words| words.len() + 1).collect()
}

#[test]
fn a_long_struct_is_continued_if_the_extension_is_enabled() {
    assert_eq!(lengths(&struct_of(65_533, Extensions::NONE).unwrap(), Op::TypeStruct), [65_535]);

    let error = struct_of(65_534, Extensions::NONE).unwrap_err();
    assert_eq!(error.origin, Origin(1));
    assert_eq!(
        error.to_string(),
        "OpTypeStructContinuedINTEL needs extension SPV_INTEL_long_composites"
    );

    let binary = struct_of(65_533 + 65_534 + 1, Extensions::all()).unwrap();
    assert_eq!(lengths(&binary, Op::TypeStruct), [65_535]);
    assert_eq!(lengths(&binary, Op::TypeStructContinuedINTEL), [65_535, 2]);
}

#[test]
fn a_long_composite_is_continued_in_a_function() {
    let mut fixture = Fixture::kernel();
    fixture.enable(Extension::INTEL_long_composites);
    let (int, one) = (fixture.int(), fixture.constant(1));
    fixture.root(|code| _ = code.value_iter(Op::CompositeConstruct, int, vec![one; 65_534]));
    let binary = fixture.finish().unwrap();
    assert_eq!(lengths(&binary, Op::CompositeConstruct), [65_535]);
    assert_eq!(lengths(&binary, Op::CompositeConstructContinuedINTEL), [5]);
}

#[test]
fn any_other_long_instruction_is_an_error() {
    let mut fixture = Fixture::kernel();
    let (int, one) = (fixture.int(), fixture.constant(1));
    fixture.root(|code| {
        code.set_origin(Origin(2));
        code.value_iter(Op::Phi, int, vec![one; 65_534]);
    });
    let kind = ErrorKind::InstructionTooLong { op: Op::Phi, words: 65_537 };
    assert_eq!(fixture.finish(), Err(Error { origin: Origin(2), kind }));
}

#[test]
fn a_long_name_is_dropped() {
    let name: Vec<_> = string_words(&[b'x'; 300_000]).collect();
    let mut fixture = Fixture::kernel();
    let int = fixture.int();
    fixture.module.annotate(int, Op::Name, &name, ANYWHERE);
    fixture.root(|code| {
        let value = code.value(Op::Undef, int, []);
        code.annotate(value, Op::Name, &name);
    });
    assert_eq!(lengths(&fixture.finish().unwrap(), Op::Name), []);
}

#[test]
fn the_id_bound_is_limited() {
    let bound_with = |labels: u32| {
        let mut fixture = Fixture::kernel();
        fixture.root(|code| {
            for label in code.fresh_many(labels as usize).iter() {
                code.emit(Op::Label, words![label]);
            }
        });
        fixture.finish().map(|binary| binary.words[3]).map_err(|error| error.kind)
    };
    // The function, its two types and its first block take four ids.
    assert_eq!(bound_with(MAX_ID_BOUND - 5), Ok(MAX_ID_BOUND));
    assert_eq!(bound_with(MAX_ID_BOUND - 4), Err(ErrorKind::TooManyIds));
}
