//! Random programs, whose results on a runtime must be those of `lli` (docs/testing.md).

use std::env;
use std::ops::Range;

use anyhow::{Context, Result};

use super::{Suite, ensure_equal};
use crate::differential::{self, BATCH_SIZE, undefined};
use crate::opencl::{Argument, Job, Program, Runtime};
use crate::workbench::{Invocation, Workbench};

/// Three batches have both runtimes, flat mode and the guards among them.
const USUAL_SEEDS: Range<u64> = 0..3 * BATCH_SIZE;

pub(super) fn add_to(suite: &mut Suite) -> Result<()> {
    let Range { mut start, end } = match env::var("SPIREL_SEEDS") {
        Ok(seeds) => parse_range(&seeds).context("SPIREL_SEEDS is not a range like 0..20000")?,
        Err(_) => USUAL_SEEDS,
    };
    while start < end {
        let seeds = start..(start + 1).next_multiple_of(BATCH_SIZE).min(end);
        start = seeds.end;
        suite.add(format!("generated/{seeds:?}"), |bench| differential::check(bench, seeds));
    }
    suite.add("generated/guards".into(), guards_see_undefined_operations);
    Ok(())
}

fn parse_range(text: &str) -> Option<Range<u64>> {
    let (start, end) = text.split_once("..")?;
    Some(start.parse().ok()?..end.parse().ok()?)
}

fn guards_see_undefined_operations(bench: &Workbench) -> Result<()> {
    let source = "@status = internal addrspace(1) global ptr addrspace(1) null
define spir_kernel void @test(ptr addrspace(1) %status, ptr addrspace(1) %out, <2 x i32> %amounts) {
  store ptr addrspace(1) %status, ptr addrspace(1) @status
  %shifted = shl <2 x i32> splat (i32 1), %amounts
  store <2 x i32> %shifted, ptr addrspace(1) %out
  ret void
}
";
    let source = bench.write("shift.ll", source.to_owned() + &undefined::guards())?;
    let module = undefined::call_guards(&bench.compile(&source, &Invocation::PLAIN)?)?;
    let mut job = Job::unoptimized();
    let statuses = [[0u32, 31], [0, 32]].map(|amounts| {
        let (status, output) = (job.buffer(&[0u32]), job.buffer(&[0u32; 2]));
        job.launch("test", [status.into(), output.into(), Argument::scalar(amounts)], &[1], &[1]);
        status
    });
    let outcome = Runtime::Intel.run(&Program::Spirv(module), &job)?;
    ensure_equal(&statuses.map(|status| outcome.read::<u32>(status)[0]), &[0, 1])
}
