//! The variables that entry points list.

use crate::*;

/// The interface of each entry point, whose name must fit in one word.
fn interfaces(binary: &Binary) -> Vec<&[u32]> {
    operands_of(binary, Op::EntryPoint).into_iter().map(|words| &words[3..]).collect()
}

/// The sorted ids of the variables in these storage classes.
fn variables_in(binary: &Binary, classes: &[StorageClass]) -> Vec<u32> {
    let variables = operands_of(binary, Op::Variable).into_iter();
    variables
        .filter(|words| classes.contains(&StorageClass(words[2])))
        .map(|words| words[1])
        .collect()
}

#[test]
fn the_version_decides_which_storage_classes_are_listed() {
    use StorageClass as Class;
    let cases: [(_, &[_]); 2] = [
        (Version::V1_3, &[Class::Input]),
        (Version::V1_4, &[Class::Input, Class::CrossWorkgroup, Class::UniformConstant]),
    ];
    for (version, listed) in cases {
        let mut fixture = Fixture::kernel();
        fixture.settings.min_version = version;
        fixture.enable(Extension::INTEL_function_pointers);
        let int = fixture.int();
        let input = fixture.variable(Class::Input, &[]);
        let pointed_to = fixture.root(|code| _ = code.value(Op::Load, int, words![input]));
        let op = Op::ConstantFunctionPointerINTEL;
        let pointer = fixture.module.intern(op, Some(int), &words![pointed_to], ANYWHERE);
        let table = fixture.variable(Class::UniformConstant, &words![pointer]);
        let outer = fixture.variable(Class::CrossWorkgroup, &words![table]);
        fixture.module.keep(fixture.variable(Class::Workgroup, &[]));
        let main = fixture.root(|code| _ = code.value(Op::Load, int, words![outer]));
        fixture.module.entry_point(ExecutionModel::Kernel, main, b"k", ANYWHERE);
        let binary = fixture.finish().unwrap();
        assert_eq!(interfaces(&binary), [variables_in(&binary, listed)]);
    }
}

#[test]
fn each_kernel_lists_what_its_own_calls_reach() {
    // Each function loads a variable and calls the next; the last calls back into the chain.
    const LENGTH: usize = 200;
    const LOOP_START: usize = 190;
    let mut fixture = Fixture::kernel();
    let (void, int) = (fixture.void(), fixture.int());
    let functions: Vec<_> = (0..LENGTH).map(|_| fixture.module.reserve()).collect();
    for (index, &function) in functions.iter().enumerate() {
        let variable = fixture.variable(StorageClass::Input, &[]);
        let callee = functions.get(index + 1).unwrap_or(&functions[LOOP_START]);
        let body = |code: &mut Code| {
            code.value(Op::Load, int, words![variable]);
            code.value(Op::FunctionCall, void, words![callee]);
        };
        fixture.function(function, FunctionKind::Root, Some(&body));
        fixture.module.entry_point(ExecutionModel::Kernel, function, b"k", ANYWHERE);
    }
    let binary = fixture.finish().unwrap();
    let variables = variables_in(&binary, &[StorageClass::Input]);
    let expected: Vec<_> = (0..LENGTH).map(|index| &variables[index.min(LOOP_START)..]).collect();
    assert_eq!(interfaces(&binary), expected);
}
