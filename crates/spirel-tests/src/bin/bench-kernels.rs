//! `bench-kernels SPIREL [NAME...]`: times kernels on Intel's runtime, from each compiler's output.
//!
//! One process builds all three outputs and launches them by turns on the same buffers, so a ratio
//! is taken between neighbours in time. Each compiler has one such process in which it goes last.

#![expect(clippy::print_stdout, reason = "a benchmark reports to the terminal")]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use nix::sched::{CpuSet, sched_getcpu, sched_setaffinity};
use nix::unistd::Pid;
use spirel_tests::opencl::{Argument, Job, MemoryId, Program, Runtime};
use spirel_tests::{process, random, worker};
use xtask::opencl_c::{self, Optimization};
use xtask::peers::Peer;

/// How often each process launches each compiler's kernel.
const LAUNCHES: usize = 25;

/// How many times a peer's time Spirel's output may take, beyond the noise.
const BOUND: f64 = 1.03;

/// Adds the buffers of a problem to a job, and returns its launch.
type Problem = fn(&mut Job) -> Launch;

/// Files under `tests/opencl`.
const KERNELS: [(&str, Problem); 6] = [
    ("matrix-product", matrix_product),
    ("reduction", reduction),
    ("histogram", histogram),
    ("timed/hash", hash),
    ("timed/stencil", stencil),
    ("timed/convolution", convolution),
];

struct Launch {
    kernel: &'static str,
    /// The first argument.
    result: MemoryId,
    inputs: Vec<Argument>,
    global_size: &'static [usize],
    local_size: &'static [usize],
}

struct Compiler {
    name: &'static str,
    program: PathBuf,
    options: &'static [&'static str],
}

/// In milliseconds of CPU time.
#[derive(Clone, Default)]
struct Samples {
    builds: Vec<f64>,
    launches: Vec<f64>,
}

fn main() -> Result<()> {
    worker::serve_if_worker();
    keep_to_one_core()?;
    let program = env::args_os().nth(1).context("usage: bench-kernels SPIREL [NAME...]")?.into();
    let names: Vec<String> = env::args().skip(2).collect();
    let scratch = tempfile::tempdir()?;
    let mut compilers = vec![Compiler { name: "spirel", program, options: &[] }];
    for peer in Peer::COMPILERS {
        let program = peer.find(scratch.path())?;
        compilers.push(Compiler { name: peer.name(), program, options: peer.options() });
    }

    println!(
        "CPU time: the best build and the median launch. A ratio is Spirel's time over the peer's."
    );
    println!(
        "{:20}{:15}{:>7}{:>10}{:>11}{:>8}",
        "kernel", "compiler", "bytes", "build ms", "launch ms", "ratio"
    );
    let mut slower = Vec::new();
    for (name, problem) in KERNELS {
        if names.is_empty() || names.iter().any(|wanted| name.contains(wanted)) {
            let modules = compile(name, &compilers, scratch.path())?;
            let samples = sample(&modules, problem).with_context(|| format!("in {name}"))?;
            slower.extend((!print_rows(name, &compilers, &modules, &samples)).then_some(name));
        }
    }
    ensure!(slower.is_empty(), "over {BOUND} times a peer's time: {}", slower.join(", "));
    Ok(())
}

/// On several, the runtime's threads spin as they wait for each other, which drowns a few percent.
fn keep_to_one_core() -> nix::Result<()> {
    let mut cores = CpuSet::new();
    cores.set(sched_getcpu()?)?;
    sched_setaffinity(Pid::this(), &cores)
}

fn compile(name: &str, compilers: &[Compiler], folder: &Path) -> Result<Vec<Vec<u8>>> {
    let source = xtask::workspace_root().join(format!("tests/opencl/{name}.cl"));
    let (bitcode, output) = (folder.join("input.bc"), folder.join("output.spv"));
    xtask::run(opencl_c::clang(&source, Optimization::O2)?.arg("-o").arg(&bitcode))?;
    let module = |compiler: &Compiler| {
        let mut command = Command::new(&compiler.program);
        process::output(command.args(compiler.options).arg(&bitcode).arg("-o").arg(&output), &[])?;
        Ok(fs::read(&output)?)
    };
    compilers.iter().map(module).collect()
}

/// Also makes sure that every module computes the same result.
fn sample(modules: &[Vec<u8>], problem: Problem) -> Result<Vec<Samples>> {
    let mut job = Job::for_opencl_c(&[]);
    let Launch { kernel, result, inputs, global_size, local_size } = problem(&mut job);
    for _ in 0..LAUNCHES {
        job.launch(kernel, [&[result.into()], &inputs[..]].concat(), global_size, local_size);
    }
    let milliseconds = |time: &Duration| time.as_secs_f64() * 1e3;
    let (mut samples, mut results) = (vec![Samples::default(); modules.len()], Vec::new());
    for first in 0..modules.len() {
        let order = (0..modules.len()).cycle().skip(first).take(modules.len());
        let programs: Vec<_> =
            order.clone().map(|index| Program::Spirv(modules[index].clone())).collect();
        let outcome = Runtime::Intel.run_by_turns(&programs, &job)?;
        for (index, times) in order.zip(&outcome.times) {
            samples[index].builds.push(milliseconds(&times.build));
            samples[index].launches.extend(times.launches.iter().map(milliseconds));
        }
        results.push(outcome.read::<u32>(result));
    }
    ensure!(results.iter().all(|found| *found == results[0]), "the compilers' results differ");
    Ok(samples)
}

/// Returns whether Spirel's output, which is the first, is within the bound.
fn print_rows(
    name: &str,
    compilers: &[Compiler],
    modules: &[Vec<u8>],
    samples: &[Samples],
) -> bool {
    let mut is_within_bound = true;
    for (index, Samples { builds, launches }) in samples.iter().enumerate() {
        let build = builds.iter().copied().fold(f64::INFINITY, f64::min);
        let (launch, _) = median(launches.clone());
        let (compiler, bytes) = (compilers[index].name, modules[index].len());
        print!("{name:20}{compiler:15}{bytes:7}{build:10.1}{launch:11.2}");
        if index > 0 {
            let ratios =
                samples[0].launches.iter().zip(launches).map(|(ours, theirs)| ours / theirs);
            let (ratio, noise) = median(ratios.collect());
            print!("{ratio:8.3} ± {noise:.3}");
            is_within_bound &= ratio - noise <= BOUND;
        }
        println!();
    }
    is_within_bound
}

/// The median, and half the width of its 95% interval (McGill, Tukey and Larsen, 1978).
fn median(mut values: Vec<f64>) -> (f64, f64) {
    values.sort_by(f64::total_cmp);
    let [lower, middle, upper] = [1, 2, 3].map(|quartile| values[values.len() * quartile / 4]);
    (middle, 1.58 * (upper - lower) / (values.len() as f64).sqrt())
}

fn words(job: &mut Job, count: usize) -> Argument {
    job.buffer(&random::words(1).take(count).collect::<Vec<_>>()).into()
}

fn floats(job: &mut Job, count: usize) -> Argument {
    job.buffer(&random::small_floats(2, count)).into()
}

fn number(value: usize) -> Argument {
    Argument::scalar(value as u32)
}

fn matrix_product(job: &mut Job) -> Launch {
    const SIDE: usize = 256;
    let mut inputs = vec![floats(job, SIDE * SIDE), floats(job, SIDE * SIDE)];
    inputs.extend([SIDE; 3].map(number));
    let result = job.buffer(&vec![0f32; SIDE * SIDE]);
    Launch {
        kernel: "matrix_product",
        result,
        inputs,
        global_size: &[SIDE, SIDE],
        local_size: &[8, 8],
    }
}

fn reduction(job: &mut Job) -> Launch {
    const COUNT: usize = 1 << 20;
    const GROUPS: usize = 2048;
    const GROUP_SIZE: usize = 128;
    let scratch = Argument::Local(GROUP_SIZE * size_of::<i64>());
    let inputs = vec![words(job, 2 * COUNT), Argument::scalar(COUNT as u64), scratch];
    let result = job.buffer(&[0i64; GROUPS]);
    Launch {
        kernel: "sum",
        result,
        inputs,
        global_size: &[GROUPS * GROUP_SIZE],
        local_size: &[GROUP_SIZE],
    }
}

fn histogram(job: &mut Job) -> Launch {
    const BYTES: usize = 1 << 19;
    let inputs = vec![words(job, BYTES / 4), number(BYTES)];
    let result = job.buffer(&[0u32; 256]);
    Launch { kernel: "histogram", result, inputs, global_size: &[2048], local_size: &[32] }
}

fn hash(job: &mut Job) -> Launch {
    const ITEMS: usize = 1 << 16;
    const WORDS_EACH: usize = 32;
    let inputs = vec![words(job, ITEMS * WORDS_EACH), number(WORDS_EACH)];
    let result = job.buffer(&vec![0u32; ITEMS]);
    Launch { kernel: "hash", result, inputs, global_size: &[ITEMS], local_size: &[64] }
}

fn stencil(job: &mut Job) -> Launch {
    const SIDE: usize = 1536;
    let inputs = vec![floats(job, SIDE * SIDE), number(SIDE), number(SIDE)];
    let result = job.buffer(&vec![0f32; SIDE * SIDE]);
    Launch { kernel: "diffuse", result, inputs, global_size: &[SIDE, SIDE], local_size: &[64, 4] }
}

fn convolution(job: &mut Job) -> Launch {
    const SUMS: usize = 1 << 17;
    const WINDOW: usize = 128;
    let inputs = vec![floats(job, SUMS + WINDOW), floats(job, WINDOW), number(WINDOW)];
    let result = job.buffer(&vec![0f32; SUMS]);
    Launch { kernel: "slide", result, inputs, global_size: &[SUMS], local_size: &[64] }
}
