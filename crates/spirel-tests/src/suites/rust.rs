//! The kernels in `examples/rust-kernel`, built as docs/rust.md says and run on both runtimes.

use std::process::Command;

use anyhow::{Context, Result};

use super::{Suite, ensure_equal};
use crate::opencl::{Argument, Job, MemoryId, Program, Runtime};
use crate::process;
use crate::workbench::{Invocation, Workbench};

/// What an element of the output holds if its work-item panics.
const UNTOUCHED: u64 = 0xdead;

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("rust/powers".into(), powers);
    suite.add("rust/parse".into(), parse);
}

fn powers(bench: &Workbench) -> Result<()> {
    const PRIME: u64 = u64::MAX - 58;
    let program = compile(bench, "powers", &["--crate-type=lib", "--emit=llvm-bc"])?;
    let mut job = Job::default();
    let (results, bases) = (job.buffer(&[UNTOUCHED; 8]), job.buffer(&[0, 1, 2, 3, PRIME - 1]));
    let scalars = [5, PRIME - 2, PRIME].map(Argument::scalar);
    job.launch("powers", [results.into(), bases.into()].into_iter().chain(scalars), &[8], &[4]);
    // By Fermat's little theorem these are the inverses. The last three fail the bounds check.
    let inverses = [0, 1, PRIME / 2 + 1, PRIME / 3 + 1, PRIME - 1];
    run(&program, &job, results, &[&inverses[..], &[UNTOUCHED; 3]].concat())
}

fn parse(bench: &Workbench) -> Result<()> {
    let texts = ["0.1", "-2.5e300", "4.9e-324", "9007199254740993.00000000001", "inf", "1.2.3"];
    let program =
        compile(bench, "parse", &["--crate-type=staticlib", "-Clto", "--emit=llvm-bc,link"])?;
    let mut job = Job::default();
    let fields = String::from_iter(texts.map(|text| format!("{text:32}")));
    let (numbers, fields) = (job.buffer(&texts.map(|_| UNTOUCHED)), job.buffer(fields.as_bytes()));
    job.launch("parse", [numbers.into(), fields.into()], &[texts.len()], &[1]);
    run(&program, &job, numbers, &texts.map(|text| text.parse().map_or(UNTOUCHED, f64::to_bits)))
}

fn compile(bench: &Workbench, name: &str, crate_options: &[&str]) -> Result<Program> {
    let source = xtask::workspace_root().join(format!("examples/rust-kernel/{name}.rs"));
    let bitcode = bench.path(format!("{name}.bc"));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-Cpanic=abort"]).args(crate_options);
    process::output(rustc.arg(source).arg("--out-dir").arg(bench.path("")), &[])?;
    let options = ["--target", "spirv64", "--kernel", name].map(String::from);
    Ok(Program::Spirv(bench.compile(&bitcode, &Invocation::Own(options.into()))?))
}

fn run(program: &Program, job: &Job, output: MemoryId, wanted: &[u64]) -> Result<()> {
    Runtime::ALL.into_iter().try_for_each(|runtime| {
        let found = runtime.run(program, job)?.read::<u64>(output);
        ensure_equal(&found, wanted).with_context(|| format!("on {}", runtime.name()))
    })
}
