//! The capabilities, extensions and version that a module comes out with.

use crate::*;

/// What the module declares beyond what every fixture does, then its version.
fn summary(fixture: Fixture) -> String {
    let binary = match fixture.finish() {
        Ok(binary) => binary,
        Err(error) => return format!("{}: {error}", error.origin.0),
    };
    let usual =
        [Capability::Addresses, Capability::Linkage, Capability::Kernel, Capability::Shader];
    let capabilities =
        operands_of(&binary, Op::Capability).into_iter().map(|words| Capability(words[0]));
    let Requirements { extensions, version, .. } = &binary.requirements;
    assert_eq!(operands_of(&binary, Op::Extension).len(), extensions.len());
    assert_eq!(binary.words[1], version.word());
    let capabilities =
        capabilities.filter(|each| !usual.contains(each)).map(|each| format!("{each} "));
    let extensions = extensions.iter().map(|(extension, _)| format!("{extension} "));
    capabilities.chain(extensions).chain([version.to_string()]).collect()
}

/// Adds a function with one instruction, whose origin is 1 and whose first operand is a constant.
fn with_instruction(mut fixture: Fixture, op: Op, operands: &[Option<u32>]) -> Fixture {
    let (int, one) = (fixture.int(), fixture.constant(1));
    fixture.root(|code| {
        code.set_origin(Origin(1));
        code.value_iter(
            op,
            int,
            operands.iter().map(|literal| literal.map_or(one.into(), Word::literal)),
        );
    });
    fixture
}

/// An operand that is an id, for `with_instruction`.
const ID: Option<u32> = None;

fn with_type(fixture: Fixture, op: Op, operands: impl Fn(Id) -> Vec<Word>) -> Fixture {
    fixture.module.keep(fixture.module.intern(op, None, &operands(fixture.int()), Origin(1)));
    fixture
}

fn with_no_wrap(min_version: Version, max_version: Version, extensions: Extensions) -> Fixture {
    let mut fixture = Fixture::kernel();
    fixture.settings = Settings { min_version, max_version, extensions, ..fixture.settings };
    let (int, one) = (fixture.int(), fixture.constant(1));
    fixture.root(|code| {
        code.set_origin(Origin(1));
        let sum = code.value(Op::IAdd, int, words![one, one]);
        code.annotate(sum, Op::Decorate, words![Decoration::NoSignedWrap]);
    });
    fixture
}

#[test]
fn a_promoted_feature_takes_the_minimum_version_then_its_extension_then_a_later_version() {
    use Version::*;
    let (all, none) = (Extensions::all(), Extensions::NONE);
    assert_eq!(summary(with_no_wrap(V1_4, V1_6, all)), "1.4");
    assert_eq!(summary(with_no_wrap(V1_0, V1_6, all)), "SPV_KHR_no_integer_wrap_decoration 1.0");
    assert_eq!(summary(with_no_wrap(V1_0, V1_6, none)), "1.4");
    assert_eq!(
        summary(with_no_wrap(V1_0, V1_3, none)),
        "1: decoration NoSignedWrap needs extension SPV_KHR_no_integer_wrap_decoration or SPIR-V 1.4"
    );
    let raised_anyway = with_instruction(with_no_wrap(V1_0, V1_6, all), Op::PtrEqual, &[ID, ID]);
    assert_eq!(summary(raised_anyway), "1.4");
}

#[test]
fn the_first_use_is_remembered() {
    let mut fixture = Fixture::kernel();
    let (int, one) = (fixture.int(), fixture.constant(1));
    for origin in [5, 3] {
        fixture.root(|code| {
            code.set_origin(Origin(origin));
            code.value(Op::GroupNonUniformElect, int, words![one]);
        });
    }
    let requirements = fixture.finish().unwrap().requirements;
    let construct = Construct::Instruction(Op::GroupNonUniformElect);
    let cause = Requirement { construct, origin: Origin(5) };
    assert!(requirements.capabilities.contains(&(Capability::GroupNonUniform, cause)));
    assert_eq!((requirements.version, requirements.version_cause), (Version::V1_3, Some(cause)));
}

#[test]
fn a_function_that_is_left_out_needs_nothing() {
    let mut fixture = Fixture::kernel();
    let (long, one) = (fixture.type_of(Op::TypeInt, &words![64, 0]), fixture.constant(1));
    let body = |code: &mut Code| {
        code.value(Op::GroupNonUniformElect, long, words![one]);
        code.require(Capability::Int64Atomics);
    };
    fixture.function(fixture.module.reserve(), FunctionKind::OnDemand, Some(&body));
    assert_eq!(summary(fixture), "1.0");
}

#[test]
fn a_choice_suits_the_environment() {
    let query = |fixture| summary(with_instruction(fixture, Op::ImageQuerySize, &[ID]));
    assert_eq!(query(Fixture::kernel()), "1.0");
    assert_eq!(query(Fixture::shader()), "ImageQuery 1.0");

    let reverse = |fixture| summary(with_instruction(fixture, Op::BitReverse, &[ID]));
    assert_eq!(reverse(Fixture::shader()), "1.0");
    assert_eq!(
        reverse(Fixture::kernel()),
        "1: OpBitReverse needs extension SPV_KHR_bit_instructions"
    );
    assert_eq!(
        summary(with_instruction(Fixture::kernel(), Op::DPdx, &[ID])),
        "1: OpDPdx cannot be used in a kernel module"
    );
}

#[test]
fn a_choice_honours_what_the_compiler_requires() {
    let mut fixture = Fixture::kernel();
    fixture.settings.extensions = Extensions::all();
    fixture.module.require(Capability::AtomicFloat64AddEXT, ANYWHERE);
    assert_eq!(
        summary(with_instruction(fixture, Op::AtomicFAddEXT, &[ID; 4])),
        "AtomicFloat64AddEXT SPV_EXT_shader_atomic_float_add 1.0"
    );
}

#[test]
fn a_core_capability_is_preferred_to_one_from_an_extension() {
    let mut fixture = Fixture::kernel();
    fixture.settings.extensions = Extensions::all();
    let mask = fixture.variable(StorageClass::Input, &[]);
    let decoration = words![Decoration::BuiltIn, BuiltIn::SubgroupEqMask];
    fixture.module.annotate(mask, Op::Decorate, &decoration, ANYWHERE);
    fixture.module.keep(mask);
    assert_eq!(summary(fixture), "GroupNonUniformBallot 1.3");
}

#[test]
fn an_enumerant_of_no_version_comes_with_its_capability() {
    let pointer = |fixture| {
        summary(with_type(fixture, Op::TypePointer, |int| {
            words![StorageClass::CodeSectionINTEL, int].into()
        }))
    };
    let refusal = "1: storage class CodeSectionINTEL needs extension SPV_INTEL_function_pointers";
    assert_eq!(pointer(Fixture::kernel()), refusal);

    let mut fixture = Fixture::kernel();
    fixture.enable(Extension::KHR_bfloat16);
    let bfloat = with_type(fixture, Op::TypeFloat, |_| words![16, FPEncoding::BFloat16KHR].into());
    assert_eq!(summary(bfloat), "BFloat16TypeKHR SPV_KHR_bfloat16 1.0");
}

#[test]
fn mask_bits_count() {
    let load = |mask: MemoryAccess| {
        summary(with_instruction(Fixture::shader(), Op::Load, &[ID, Some(mask.0), Some(4)]))
    };
    assert_eq!(load(MemoryAccess::Aligned), "1.0");
    assert_eq!(
        load(MemoryAccess::Aligned | MemoryAccess::NonPrivatePointer),
        "VulkanMemoryModel 1.5"
    );
}

#[test]
fn nested_and_extended_instructions_count() {
    let fixture = Fixture::shader();
    let operands = words![Op::PtrCastToGeneric, fixture.constant(1)];
    fixture.module.keep(fixture.module.intern(
        Op::SpecConstantOp,
        Some(fixture.int()),
        &operands,
        Origin(1),
    ));
    assert_eq!(summary(fixture), "1: OpPtrCastToGeneric cannot be used in a shader module");

    for (set, expected) in [("GLSL.std.450", "InterpolationFunction 1.0"), ("OpenCL.std", "1.0")] {
        let mut fixture = Fixture::shader();
        let name: Vec<_> = string_words(set.as_bytes()).collect();
        let (set, int) = (fixture.type_of(Op::ExtInstImport, &name), fixture.int());
        let operands = words![set, GlslStd450::InterpolateAtCentroid, fixture.constant(1)];
        fixture.root(|code| _ = code.value(Op::ExtInst, int, operands));
        assert_eq!(summary(fixture), expected);
    }
}

#[test]
fn types_need_what_their_literals_say() {
    let kernel = |op, operands: &dyn Fn(Id) -> Vec<Word>| {
        summary(with_type(Fixture::kernel(), op, operands))
    };
    assert_eq!(kernel(Op::TypeInt, &|_| words![8, 0].into()), "Int8 1.0");
    assert_eq!(kernel(Op::TypeFloat, &|_| words![64].into()), "Float64 1.0");
    assert_eq!(kernel(Op::TypeVector, &|int| words![int, 4].into()), "1.0");
    assert_eq!(kernel(Op::TypeVector, &|int| words![int, 8].into()), "Vector16 1.0");
    assert_eq!(
        kernel(Op::TypeInt, &|_| words![24, 0].into()),
        "1: the 24-bit integer type needs extension SPV_ALTERA_arbitrary_precision_integers \
         or extension SPV_INTEL_arbitrary_precision_integers"
    );
    let read_write =
        |int| words![int, Dim::Dim1D, 0, 0, 0, 0, 0, AccessQualifier::ReadWrite].into();
    assert_eq!(kernel(Op::TypeImage, &read_write), "ImageReadWrite Sampled1D 1.0");
    let storage = |int| words![int, Dim::Buffer, 2, 0, 0, 2, ImageFormat::R32ui].into();
    assert_eq!(summary(with_type(Fixture::shader(), Op::TypeImage, storage)), "ImageBuffer 1.0");
    let import = |_| string_words(b"NonSemantic.Anything").collect();
    assert_eq!(kernel(Op::ExtInstImport, &import), "1.6");
}

#[test]
fn a_removed_opcode_is_refused() {
    let mut fixture = Fixture::kernel();
    fixture.settings.min_version = Version::V1_6;
    assert_eq!(
        summary(with_instruction(fixture, Op::LessOrGreater, &[ID, ID])),
        "1: OpLessOrGreater does not exist after SPIR-V 1.5"
    );
}

#[test]
fn a_decoration_must_follow_the_grammar() {
    let decorate = |operands: &[Word]| {
        let fixture = Fixture::kernel();
        fixture.module.annotate(fixture.int(), Op::Decorate, operands, Origin(1));
        fixture.module.keep(fixture.int());
        summary(fixture)
    };
    assert_eq!(decorate(&words![999]), "1: OpDecorate has unknown Decoration 999");
    assert_eq!(decorate(&words![Decoration::Alignment]), "1: OpDecorate has too few operands");
    assert_eq!(decorate(&words![Decoration::Volatile, 1]), "1: OpDecorate has too many operands");
}
