//! Runs generated programs on a device and on the host, and compares what they write.
//!
//! Building a module costs a runtime far more than running it, so programs travel in batches, and
//! only a batch that fails is taken apart.

mod batch;
mod host;
pub mod undefined;

use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result, anyhow, bail, ensure};

use self::batch::Batch;
use self::host::Opinion;
use crate::generator::{Features, Program};
use crate::opencl::{self, Job, Runtime};
use crate::spirv;
use crate::workbench::Workbench;

/// The seeds from each multiple of this to the next make one batch, and share a [`Setting`].
pub const BATCH_SIZE: u64 = 100;

/// How a batch is made and run.
#[derive(Clone, Copy)]
struct Setting {
    runtime: Runtime,
    /// Whether the runtime may optimize, which takes it several times as long.
    optimizes: bool,
    /// Whether shifts and divisions report operands for which they are [`undefined`].
    is_guarded: bool,
    flat: bool,
}

impl Setting {
    fn of(seed: u64) -> Self {
        let batch = seed / BATCH_SIZE;
        let runtime = if batch % 25 == 1 { Runtime::Pocl } else { Runtime::Intel };
        Setting {
            runtime,
            optimizes: batch % 23 == 22,
            // Without its optimizer, PoCL writes nothing after a call to a guard.
            is_guarded: batch.is_multiple_of(2) && runtime == Runtime::Intel,
            flat: batch % 3 == 2,
        }
    }

    fn features(self) -> Features {
        let avoided: &[&str] = match self.runtime {
            Runtime::Intel => &[],
            // Its math library has no `half`, it misreads initializers that hold addresses, and it
            // crashes while compiling some irreducible loops.
            Runtime::Pocl => &["half", ".table", "irreducible"],
        };
        Features { flat: self.flat, avoided }
    }

    fn compiler_options(self) -> &'static [&'static str] {
        if self.flat { &["--flat"] } else { &[] }
    }
}

/// Checks the programs of some seeds from one batch, and writes each that fails to a file.
pub fn check(bench: &Workbench, seeds: Range<u64>) -> Result<()> {
    let setting = Setting::of(seeds.start);
    let programs = Vec::from_iter(seeds.map(|seed| Program::generate(seed, setting.features())));
    let found = bisect(&programs, &|batch| run_on_device(bench, setting, batch));
    let wanted = bisect(&programs, &|batch| Opinion::ALL[0].ask(batch));

    let mut failures = Vec::new();
    for ((program, found), wanted) in programs.iter().zip(found).zip(wanted) {
        let wanted = appeal(program, found.as_ref().ok(), wanted);
        if let Err(reason) = compare(program, found, &wanted) {
            let path = save(program, setting, wanted.as_deref().unwrap_or_default())?;
            let (seed, runtime) = (program.seed, setting.runtime.name());
            failures.push(format!("seed {seed} on {runtime}, in {}: {reason:#}", path.display()));
        }
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

/// The first opinion that is what the device `found`, or else the last that the host can give.
fn appeal(program: &Program, found: Option<&Vec<u8>>, first: Result<Vec<u8>>) -> Result<Vec<u8>> {
    Opinion::ALL[1..].iter().fold(first, |earlier, opinion| match earlier {
        Ok(wanted) if Some(&wanted) == found => Ok(wanted),
        _ => opinion.ask(Batch(slice::from_ref(program))).or(earlier),
    })
}

/// The output of each program, or the error that it causes when it is alone.
fn bisect(programs: &[Program], run: &dyn Fn(Batch) -> Result<Vec<u8>>) -> Vec<Result<Vec<u8>>> {
    let batch = Batch(programs);
    let error = match run(batch) {
        Ok(output) => return batch.split(&output).map(Ok).collect(),
        Err(error) if programs.len() == 1 => return vec![Err(error)],
        Err(error) => error,
    };
    let (first, second) = programs.split_at(programs.len() / 2);
    let mut results =
        Vec::from_iter([first, second].into_iter().flat_map(|half| bisect(half, run)));
    if results.iter().all(Result::is_ok) {
        results[0] = Err(anyhow!("only with the next {} seeds: {error:#}", programs.len() - 1));
    }
    results
}

fn run_on_device(bench: &Workbench, setting: Setting, batch: Batch) -> Result<Vec<u8>> {
    let guards = if setting.is_guarded { undefined::guards() } else { String::new() };
    let source = bench.write("batch.ll", batch.module() + &guards)?;
    let mut module = bench.emit(&source, setting.compiler_options())?;
    spirv::validate(&module)?;
    undefined::ensure_no_shared_booleans(&module)?;
    if setting.is_guarded {
        module = undefined::call_guards(&module)?;
    }

    let mut job = if setting.optimizes { Job::default() } else { Job::unoptimized() };
    let (output, input) =
        (job.buffer(&vec![0u8; batch.output_bytes()]), job.buffer(&batch.input()));
    for kernel in batch.kernels() {
        job.launch(&kernel, [output.into(), input.into()], &[1], &[1]);
    }
    let outcome = setting.runtime.run(&opencl::Program::Spirv(module), &job)?;
    Ok(outcome.read(output))
}

fn compare(program: &Program, found: Result<Vec<u8>>, wanted: &Result<Vec<u8>>) -> Result<()> {
    let found = &found?;
    let wanted = wanted.as_ref().map_err(|error| anyhow!("the host cannot run it: {error:#}"))?;
    let Some(offset) = found.iter().zip(wanted).position(|(found, wanted)| found != wanted) else {
        return Ok(());
    };
    let label = program.label(offset).context("a shift or a division has undefined operands")?;
    let [found, wanted] = [found, wanted].map(|bytes| &bytes[offset & !7..][..8]);
    bail!("{label} differs at byte {offset}: found {found:02x?}, wanted {wanted:02x?}")
}

/// Writes a program as a file test.
fn save(program: &Program, setting: Setting, wanted: &[u8]) -> Result<PathBuf> {
    let folder = xtask::workspace_root().join("target/generated");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{}.ll", program.seed));
    fs::write(&path, batch::file_test(program, setting.compiler_options(), wanted))?;
    Ok(path)
}
