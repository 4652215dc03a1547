//! What the program says: diagnostics for people and as JSON, suggestions, and its own description.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use xtask::opencl_c::Optimization;
use xtask::tools::Tool;

use super::{Test, ensure_mentions};
use crate::workbench::{Invocation, Workbench};
use crate::{process, spirv};

const KERNEL: &str = "kernel void one(global int *out) { *out = 1; }\n";

pub(super) const TESTS: &[(&str, Test)] = &[
    ("bitcode-errors-are-in-the-terms-of-the-source", bitcode_errors_are_in_source_terms),
    ("mistyped-words-get-suggestions", mistyped_words_get_suggestions),
    ("other-files-are-named-with-a-command", other_files_are_named_with_a_command),
    ("command-for-opencl-c-works", command_for_opencl_c_works),
    ("json-has-every-error", json_has_every_error),
    ("json-has-the-reports", json_has_the_reports),
    ("reports-name-each-of-several-files", reports_name_each_of_several_files),
    ("odd-names-are-the-same-text-everywhere", odd_names_are_the_same_text_everywhere),
    ("version-gives-the-range-of-llvm", version_gives_the_range_of_llvm),
    ("bash-completes-flags-and-values", bash_completes_flags_and_values),
];

/// What the program says for a command line.
fn told(bench: &Workbench, arguments: &str) -> Result<String> {
    Ok(process::attempt(bench.spirel().args(arguments.split(' ')), &[])?.stderr)
}

fn told_as_json(bench: &Workbench, arguments: &str) -> Result<Vec<Value>> {
    let text = told(bench, &format!("{arguments} --message-format json"))?;
    ensure_no_controls(&text)?;
    text.lines().map(|line| serde_json::from_str(line).context(text.clone())).collect()
}

fn ensure_no_controls(text: &str) -> Result<()> {
    ensure!(!text.contains(|each: char| each.is_control() && each != '\n'), "{text:?}");
    Ok(())
}

fn ensure_fields(object: &Value, wanted: &[(&str, Value)]) -> Result<()> {
    for (pointer, value) in wanted {
        ensure!(object.pointer(pointer) == Some(value), "{pointer} is not {value} in {object}");
    }
    Ok(())
}

fn clang(bench: &Workbench, arguments: &str) -> Result<()> {
    let mut clang = Tool::Clang.command("clang-23")?;
    process::output(clang.current_dir(bench.path("")).args(arguments.split(' ')), &[]).map(drop)
}

fn bitcode_errors_are_in_source_terms(bench: &Workbench) -> Result<()> {
    bench.write(
        "two.cpp",
        "namespace n {\nvoid f(int) { asm(\"a\"); }\n}\nvoid g() { asm(\"b\"); }",
    )?;
    clang(bench, "--target=spirv64 -g -c -emit-llvm two.cpp")?;
    let message = told(bench, "two.bc")?;
    for wanted in ["in `n::f(int)`", "at `call void asm sideeffect \"a\"", "two.cpp:2:15", "`g()`"]
    {
        ensure_mentions(&message, wanted)?;
    }
    let errors = told_as_json(bench, "two.bc")?;
    ensure!(errors.len() == 2, "{errors:?}");
    ensure_fields(
        &errors[0],
        &[
            ("/kind", json!("not-enabled")),
            ("/location/symbol", json!("_ZN1n1fEi")),
            ("/location/demangled", json!("n::f(int)")),
            ("/location/source", json!({ "file": "two.cpp", "line": 2, "column": 15 })),
            ("/rendered", json!(message.split("\n\n").next())),
        ],
    )
}

fn mistyped_words_get_suggestions(bench: &Workbench) -> Result<()> {
    for (arguments, wanted) in [
        ("in.ll --max-verison 1.2", "--max-version"),
        ("in.ll -emit spvasm", "--emit"),
        ("in.ll --env opencl3", "similar value exists: 'opencl3.0'"),
        ("in.ll --ext intel_subgroups", "`SPV_INTEL_subgroups`"),
        ("llc -mtripel=spirv64", "--mtriple"),
        ("llc --spirv-ext=+SPV_KHR_fmaa", "`SPV_KHR_fma`"),
        ("llvm-spirv -spirv-max-vers=1.2", "--spirv-max-version"),
        ("llvm-spirv --spirv-ext=+SPV_KHR_linkonce", "`SPV_KHR_linkonce_odr`"),
    ] {
        ensure_mentions(&told(bench, arguments)?, wanted)?;
    }
    Ok(())
}

fn other_files_are_named_with_a_command(bench: &Workbench) -> Result<()> {
    bench.write("host.c", "int one(void) { return 1; }")?;
    clang(bench, "--target=x86_64-linux-gnu -c host.c")?;
    clang(bench, "--target=x86_64-linux-gnu -c -emit-llvm host.c")?;
    bench.write("empty.ll", "")?;
    let module = bench.compile_opencl(&bench.write("one.cl", KERNEL)?, Optimization::O2, &[])?;
    bench.write("one.spv", module)?;
    for (file, name, command) in [
        ("one.cl", "is OpenCL C source", "clang --target=spirv64"),
        ("one.spv", "is a SPIR-V module", "spirv-dis"),
        ("host.o", "is an ELF object file", "-emit-llvm"),
        ("host.bc", "`x86_64-unknown-linux-gnu` is not a SPIR-V target", "--target spirv64"),
        ("empty.ll", "is empty", "-emit-llvm"),
    ] {
        let message = told(bench, file)?;
        ensure_mentions(&message, name).and(ensure_mentions(&message, command))?;
    }
    Ok(())
}

fn command_for_opencl_c_works(bench: &Workbench) -> Result<()> {
    bench.write("SOURCE", KERNEL)?;
    let message = told(bench, "SOURCE")?;
    clang(bench, message.split('`').find_map(|part| part.strip_prefix("clang ")).context("none")?)?;
    let module = bench.compile(&bench.path("module.bc"), &Invocation::PLAIN)?;
    ensure_mentions(&spirv::disassemble(&module)?, "\"one\"")
}

fn json_has_every_error(bench: &Workbench) -> Result<()> {
    bench.write("good.ll", "@g = addrspace(1) global i32 0")?;
    bench.write("bad.ll", "; é\n@\"é\" = global ptr @absent")?;
    bench.write("wide.ll", "@g = global i70000 0")?;
    let span = json!({ "start": 24, "end": 31, "line": 2, "column": 19 });
    for (arguments, kind, pointer, value) in [
        ("bad.ll", "invalid-input", "/location/span", span),
        ("wide.ll", "limit", "/location/span/column", json!(13)),
        ("llc bad.ll", "invalid-input", "/file", json!("bad.ll")),
        ("llvm-spirv absent.ll", "io", "/file", json!("absent.ll")),
        ("good.ll -o absent/out.spv", "io", "/file", json!("absent/out.spv")),
        ("good.ll --out-dir good.ll/out", "io", "/file", json!("good.ll/out")),
        ("good.ll --exts", "options", "/help", json!("a similar argument exists: '--ext'")),
        ("good.ll --ext SPV_KHR_fm", "options", "/help", json!("did you mean `SPV_KHR_fma`?")),
        ("good.ll --emit llvm --time", "options", "/file", Value::Null),
        ("llc -O7", "options", "/file", Value::Null),
        ("llvm-spirv -r", "options", "/file", Value::Null),
    ] {
        let errors = told_as_json(bench, arguments)?;
        ensure!(errors.len() == 1, "{arguments} gave {errors:?}");
        let wanted = [("/type", json!("error")), ("/kind", json!(kind)), (pointer, value)];
        ensure_fields(&errors[0], &wanted)?;
    }
    Ok(())
}

fn json_has_the_reports(bench: &Workbench) -> Result<()> {
    bench.write("in.ll", "define double @same(double %x) { ret double %x }")?;
    let reports = told_as_json(bench, "in.ll --explain --time")?;
    ensure!(reports.len() == 2, "{reports:?}");
    let mut needs = reports[0]["requirements"].as_array().into_iter().flatten();
    let double = needs.find(|each| each["need"] == "capability Float64").context("no Float64")?;
    ensure_fields(double, &[("/location/symbol", json!("same"))])?;
    ensure_fields(&reports[1], &[("/file", json!("in.ll")), ("/timings/0/stage", json!("read"))])
}

fn reports_name_each_of_several_files(bench: &Workbench) -> Result<()> {
    for name in ["one.ll", "two.ll"] {
        bench.write(name, "@g = addrspace(1) global i32 0")?;
    }
    ensure_mentions(&told(bench, "one.ll two.ll --explain")?, "two.ll:\nthe module is SPIR-V")?;
    ensure_mentions(&told(bench, "one.ll two.ll --time")?, "one.ll:\nread")
}

fn odd_names_are_the_same_text_everywhere(bench: &Workbench) -> Result<()> {
    const TEXT: &str = "a\"b\nc\u{1b}[2J\u{9b}d\\FF";
    let function = |body| format!(r#"define void @"a\22b\0Ac\1B[2J\C2\9Bd\FF"() {{ {body} }}"#);
    // This also checks that the listing assembles to the module.
    let module =
        bench.compile(&bench.write("good.ll", function("ret void"))?, &Invocation::PLAIN)?;
    ensure!(module.windows(TEXT.len()).any(|bytes| bytes == TEXT.as_bytes()), "not in the module");
    let listing = bench.emit(&bench.path("good.ll"), &["--emit=spvasm"])?;
    ensure_mentions(str::from_utf8(&listing)?, &TEXT.replace('\\', "\\\\").replace('"', "\\\""))?;

    // One fails in the reader, and one in lowering.
    for body in ["ret void \u{9b}\u{7}", r#"call void asm sideeffect "x", ""() ret void"#] {
        bench.write("bad\u{7}.ll", function(body))?;
        let errors = told_as_json(bench, "bad\u{7}.ll")?;
        ensure_fields(&errors[0], &[("/location/symbol", json!(TEXT))])?;
        let message = told(bench, "bad\u{7}.ll")?;
        ensure_mentions(&message, r#"in `a"b\0Ac\1B[2J\C2\9Bd\FF`"#)?;
        ensure_no_controls(&message)?;
    }
    ["good.ll --explain", "absent\u{7}.ll", "--absent\u{9b}", "in.ll --ext \u{7}"]
        .iter()
        .try_for_each(|arguments| ensure_no_controls(&told(bench, arguments)?))
}

fn version_gives_the_range_of_llvm(bench: &Workbench) -> Result<()> {
    for dialect in [None, Some("llc"), Some("llvm-spirv")] {
        let version = process::output(bench.spirel().args(dialect).arg("--version"), &[])?;
        ensure_mentions(str::from_utf8(&version)?, "reads LLVM 15 to 23")?;
    }
    Ok(())
}

fn bash_completes_flags_and_values(bench: &Workbench) -> Result<()> {
    let script = process::output(bench.spirel().args(["--completions", "bash"]), &[])?;
    for (previous, typed, wanted) in
        [("in.ll", "--str", "--strip-names"), ("--env", "opencl3", "opencl3.0")]
    {
        let question = format!(
            "COMP_WORDS=(spirel {previous} {typed}); COMP_CWORD=2
            _spirel spirel {typed} {previous}; echo ${{COMPREPLY[*]}}"
        );
        let answer =
            process::output(&mut Command::new("bash"), &[&script, question.as_bytes()].concat())?;
        ensure!(answer.trim_ascii() == wanted.as_bytes(), "{}", answer.escape_ascii());
    }
    Ok(())
}
