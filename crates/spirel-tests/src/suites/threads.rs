//! Threads, across the functions of a module and across files, change nothing but the time.

use std::fs;

use anyhow::{Result, ensure};

use super::Suite;
use crate::workbench::Workbench;
use crate::{process, spirv};

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("threads/one-module".into(), one_module);
    suite.add("threads/explanations".into(), explanations);
    suite.add("threads/several-files".into(), several_files);
}

/// Functions that each bring types, constants, globals and helpers of their own.
fn module(functions: usize) -> String {
    let function = |n: usize| {
        let (length, width) = (n % 50 + 1, 65 + n % 3);
        format!(
            "%pair{n} = type {{ float, [{length} x i16] }}
            @table{n} = internal addrspace(1) global %pair{n} zeroinitializer
            define spir_kernel void @kernel{n}(ptr addrspace(1) %out, i32 %index) {{
              %slot = getelementptr %pair{n}, ptr addrspace(1) @table{n}, i64 0, i32 1, i32 %index
              %short = load i16, ptr addrspace(1) %slot
              %wide = zext i16 %short to i{width}
              %ratio = udiv i{width} {n}, %wide
              %word = trunc i{width} %ratio to i32
              %sum = add i32 %word, {n}
              store i32 %sum, ptr addrspace(1) %out
              ret void
            }}\n"
        )
    };
    std::iter::once("target triple = \"spirv64\"\n".to_owned())
        .chain((0..functions).map(function))
        .collect()
}

fn one_module(bench: &Workbench) -> Result<()> {
    // The compiler starts a thread for every few hundred kilobytes.
    let input = bench.write("large.ll", module(3000))?;
    let alone = bench.emit(&input, &["-j1"])?;
    for threads in ["-j2", "-j4"] {
        ensure!(bench.emit(&input, &[threads])? == alone, "{threads} gives other bytes");
    }
    Ok(())
}

/// Threads take the largest functions first, and the smallest here is the first to need Float64.
fn explanations(bench: &Workbench) -> Result<()> {
    let function = |(n, length): (usize, usize)| {
        let sums = (0..length).map(|i| format!("  %v{} = fadd double %v{i}, 1.0\n", i + 1));
        format!(
            "define double @f{n}(double %v0) {{\n{}  ret double %v{length}\n}}\n",
            String::from_iter(sums)
        )
    };
    let functions = [1000, 40_000, 40_000, 40_000].into_iter().enumerate().map(function);
    let input = bench.write("large.ll", String::from_iter(functions))?;
    let explain =
        |threads| process::attempt(bench.spirel().arg(&input).args(["--explain", threads]), &[]);
    let alone = explain("-j1")?.stderr;
    ensure!(alone.lines().any(|line| line.contains("Float64") && line.contains("f0")), "{alone}");
    ensure!(explain("-j2")?.stderr == alone, "two threads give another explanation");
    Ok(())
}

fn several_files(bench: &Workbench) -> Result<()> {
    let inputs = [
        bench.write("one.ll", module(1))?,
        bench.write("bad.ll", "define")?,
        bench.write("two.v2.ll", module(2))?,
    ];
    let ended =
        process::attempt(bench.spirel().args(&inputs).args(["--out-dir", "out", "-j2"]), &[])?;
    ensure!(ended.status.code() == Some(1) && ended.stderr.contains("bad.ll"), "{}", ended.stderr);
    ensure!(fs::read_dir(bench.path("out"))?.count() == 2, "not one output for each good input");
    for (input, output) in [(&inputs[0], "out/one.spv"), (&inputs[2], "out/two.v2.spv")] {
        let module = fs::read(bench.path(output))?;
        spirv::validate(&module)?;
        ensure!(
            module == bench.emit(input, &["-j1"])?,
            "{output} differs from a compile by itself"
        );
    }

    let ended = process::attempt(
        bench.spirel().args(["one.ll", "out/../one.ll", "--out-dir", "again"]),
        &[],
    )?;
    ensure!(
        ended.status.code() == Some(1) && ended.stderr.contains("would overwrite"),
        "{}",
        ended.stderr
    );
    Ok(())
}
