//! The program's behaviour around the compiler proper: streams, files, and forms of one input.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use anyhow::{Context, Result, ensure};
use xtask::opencl_c::{self, Optimization};
use xtask::tools::Tool;

use super::{Test, ensure_mentions, test_path};
use crate::workbench::{Invocation, Workbench};
use crate::{process, spirv};

const MODULE: &str = r#"; A comment, and a string: line ends may disturb neither.
source_filename = "store.cl"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, i32 %value) {
  %twice = add i32 %value, %value ; wraps
  store i32 %twice, ptr addrspace(1) %out, align 4
  ret void
}
"#;

const NO_OPTIONS: &[&str] = &[];

pub(super) const TESTS: &[(&str, Test)] = &[
    ("standard-streams", standard_streams),
    ("error-keeps-existing-output", error_keeps_existing_output),
    ("error-writes-nothing-to-stdout", error_writes_nothing_to_stdout),
    ("error-gives-file-line-and-column", error_gives_file_line_and_column),
    ("missing-input-is-named", missing_input_is_named),
    ("unwritable-output-is-named", unwritable_output_is_named),
    ("truncated-bitcode-is-refused", truncated_bitcode_is_refused),
    ("longer-output-is-replaced", longer_output_is_replaced),
    ("emitted-llvm-is-accepted-by-llvm", emitted_llvm_is_accepted_by_llvm),
    ("bitcode-and-text-give-the-same-bytes", bitcode_and_text_give_the_same_bytes),
    ("line-ends-and-byte-order-mark-change-nothing", text_encodings_change_nothing),
    ("file-names-change-nothing", file_names_change_nothing),
    ("version-is-the-lowest-that-serves", version_is_the_lowest_that_serves),
];

/// What the other ways of compiling [`MODULE`] have to give.
fn reference(bench: &Workbench) -> Result<Vec<u8>> {
    bench.compile(&bench.write("reference.ll", MODULE)?, &Invocation::PLAIN)
}

/// [`MODULE`] with an undefined value at line 7, column 13.
fn broken_module() -> String {
    MODULE.replace("store i32 %twice", "store i32 %thrice")
}

/// Runs a command line that has to fail with 1 and print nothing, and returns its message.
fn failure(bench: &Workbench, arguments: &[&str], input: &str) -> Result<String> {
    let ended = process::attempt(bench.spirel().args(arguments), input.as_bytes())?;
    ensure!(ended.status.code() == Some(1), "wanted exit 1, got {}", ended.status);
    ensure!(ended.stdout.is_empty(), "there is output");
    Ok(ended.stderr)
}

/// Clang's IR for a kernel with loops, local memory, metadata and builtin calls.
fn clang_ir(optimization: Optimization, options: &[&str]) -> Result<Vec<u8>> {
    let mut clang = opencl_c::clang(&test_path("opencl/matrix-product.cl"), optimization)?;
    process::output(clang.args(options).args(["-o", "-"]), &[])
}

fn standard_streams(bench: &Workbench) -> Result<()> {
    let wanted = reference(bench)?;
    for arguments in [&["-", "-o", "-"][..], &["llc", "-filetype=obj", "-", "-o", "-"]] {
        let piped = process::output(bench.spirel().args(arguments), MODULE.as_bytes())?;
        let options = &arguments[..arguments.len() - 3];
        ensure!(
            piped == bench.emit(&bench.path("reference.ll"), options)?,
            "{arguments:?} differs from files"
        );
    }
    process::output(bench.spirel().args(["-", "-o", "from-stdin.spv"]), MODULE.as_bytes())?;
    ensure!(fs::read(bench.path("from-stdin.spv"))? == wanted, "standard input to a file differs");
    Ok(())
}

fn error_keeps_existing_output(bench: &Workbench) -> Result<()> {
    let output = bench.write("kept.spv", "an earlier result")?;
    // One fails in the reader, and one as late as lowering.
    let needs_extension =
        MODULE.replace("  ret void", "  call void asm sideeffect \"pause\", \"\"()\n  ret void");
    for text in [broken_module(), needs_extension] {
        failure(bench, &["-", "-o", "kept.spv"], &text)?;
        failure(bench, &["llc", "-filetype=obj", "-", "-o", "kept.spv"], &text)?;
        ensure!(fs::read(&output)? == b"an earlier result", "the output changed");
        ensure!(fs::read_dir(bench.path(""))?.count() == 1, "a stray file is left");
    }
    Ok(())
}

fn error_writes_nothing_to_stdout(bench: &Workbench) -> Result<()> {
    ensure_mentions(&failure(bench, &["-", "-o", "-"], &broken_module())?, "thrice")
}

fn error_gives_file_line_and_column(bench: &Workbench) -> Result<()> {
    let message = bench.refusal(&bench.write("broken.ll", broken_module())?, NO_OPTIONS)?;
    ensure_mentions(&message, "broken.ll:7:13")
}

fn missing_input_is_named(bench: &Workbench) -> Result<()> {
    ensure_mentions(&bench.refusal(&bench.path("absent.ll"), NO_OPTIONS)?, "absent.ll")
}

fn unwritable_output_is_named(bench: &Workbench) -> Result<()> {
    ensure_mentions(&failure(bench, &["-", "-o", "absent/out.spv"], MODULE)?, "absent/out.spv")
}

fn truncated_bitcode_is_refused(bench: &Workbench) -> Result<()> {
    let bitcode = clang_ir(Optimization::O2, &[])?;
    for length in [4, 41, bitcode.len() / 2] {
        let input = bench.write("truncated.bc", &bitcode[..length])?;
        let message =
            bench.refusal(&input, NO_OPTIONS).with_context(|| format!("at {length} bytes"))?;
        ensure_mentions(&message, "truncated.bc")?;
    }
    Ok(())
}

fn longer_output_is_replaced(bench: &Workbench) -> Result<()> {
    let output = bench.write("old.spv", [0xff; 10_000])?;
    process::output(bench.spirel().args(["-", "-o", "old.spv"]), MODULE.as_bytes())?;
    ensure!(fs::read(output)? == reference(bench)?, "the output is not the module alone");
    Ok(())
}

fn emitted_llvm_is_accepted_by_llvm(bench: &Workbench) -> Result<()> {
    for optimization in Optimization::ALL {
        let input = bench.write("input.bc", clang_ir(optimization, &["-g"])?)?;
        let text = bench.emit(&input, &["--emit", "llvm"])?;
        // Clang parses and verifies IR, and it is of the newest LLVM that the tools have.
        let mut clang = Tool::Clang.command("clang-23")?;
        clang.args(["--target=spirv64", "-fverify-intermediate-code", "-emit-llvm", "-S"]);
        let ended = process::attempt(clang.args(["-x", "ir", "-", "-o", "-"]), &text)?;
        // Invalid debug information gives a warning alone.
        ensure!(ended.status.success() && ended.stderr.is_empty(), "LLVM says\n{}", ended.stderr);
        let reprinted = String::from_utf8(ended.stdout)?;
        ensure!(
            reprinted.contains("spir_kernel void @matrix_product("),
            "no kernel in\n{reprinted}"
        );
    }
    Ok(())
}

fn bitcode_and_text_give_the_same_bytes(bench: &Workbench) -> Result<()> {
    for optimization in Optimization::ALL {
        let compile = |options| {
            bench.compile(
                &bench.write("input", clang_ir(optimization, options)?)?,
                &Invocation::PLAIN,
            )
        };
        ensure!(compile(&[])? == compile(&["-S"])?, "they differ at {optimization:?}");
    }
    Ok(())
}

fn text_encodings_change_nothing(bench: &Workbench) -> Result<()> {
    let wanted = reference(bench)?;
    for (form, text) in [
        ("CRLF", MODULE.replace('\n', "\r\n")),
        ("a byte-order mark", format!("\u{feff}{MODULE}")),
        ("no final newline", MODULE.trim_end().to_owned()),
        ("a final comment with no newline", format!("{MODULE}; the end")),
    ] {
        let found = bench.emit(&bench.write("input.ll", text)?, NO_OPTIONS).context(form)?;
        ensure!(found == wanted, "{form} changes the output");
    }
    Ok(())
}

fn file_names_change_nothing(bench: &Workbench) -> Result<()> {
    let wanted = reference(bench)?;
    let names: [&[u8]; 7] = [
        b"with space.ll",
        "\u{44f}\u{434}\u{440}\u{43e}.ll".as_bytes(),
        b"not-utf8-\xff.ll",
        b"quote\"$and\nnewline.ll",
        b"./-dash.ll",
        b"no-extension",
        b"text-named-as-bitcode.bc",
    ];
    for name in names.map(OsStr::from_bytes) {
        let mut output = name.to_owned();
        output.push(".out");
        bench.write(name, MODULE)?;
        process::output(bench.spirel().arg(name).arg("-o").arg(&output), &[])?;
        ensure!(fs::read(bench.path(output))? == wanted, "{name:?} changes the output");
    }
    Ok(())
}

fn version_is_the_lowest_that_serves(bench: &Workbench) -> Result<()> {
    let version = spirv::version(&reference(bench)?)?;
    ensure!(version == (1, 0), "an add and a store came out as SPIR-V {version:?}");
    Ok(())
}
