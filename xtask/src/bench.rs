//! `cargo xtask bench`: times the release build beside its peers, each as a whole process.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use xtask::opencl_c::{self, Optimization};
use xtask::tools::Tool;
use xtask::{files_under, run, workspace_root};

/// A program runs on a module until it has had this many runs or this much time. The best counts.
const MOST_RUNS: usize = 7;
const TIME_PER_MODULE: Duration = Duration::from_millis(300);

/// Above this size, a peer's start-up no longer dominates its time.
const LARGE_BYTES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Options {
    /// Files, or folders of .bc and .ll files [default: the kernels in tests/opencl]
    paths: Vec<PathBuf>,
    /// Time this program, and build nothing
    #[arg(long, value_name = "PATH")]
    spirel: Option<PathBuf>,
    /// Allow every compiler these extensions, as in +SPV_KHR_linkonce_odr,+SPV_INTEL_subgroups
    #[arg(long, value_name = "LIST")]
    extensions: Option<String>,
}

pub fn bench(options: Options) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let modules = if options.paths.is_empty() {
        compile_own_kernels(scratch.path())?
    } else {
        let found = options.paths.iter().map(|path| files_under(path, &["bc", "ll"]));
        found.collect::<Result<Vec<_>>>()?.concat()
    };
    let spirel = Compiler {
        program: options.spirel.map_or_else(build_release, Ok)?,
        options: &["llc", "-filetype=obj"],
    };
    let peers = PEERS.iter().map(|peer| peer.find(scratch.path())).collect::<Result<Vec<_>>>()?;
    let meter = Meter { output: scratch.path().join("output.spv"), extensions: options.extensions };

    println!("Each ratio is the better peer's figure over Spirel's, so higher is better.");
    println!(
        "{:44} {:>7} {:>8} {:>7} {:>8} {:>7}",
        "module", "KB", "CPU ms", "CPU", "memory", "size"
    );
    let (mut rows, mut failures) = (Vec::new(), 0);
    for module in &modules {
        let name = module.file_name().unwrap_or_default().display().to_string();
        let Some(ours) = meter.measure(&spirel, module)? else {
            println!("{name:44.44} Spirel fails");
            failures += 1;
            continue;
        };
        let costs =
            peers.iter().map(|peer| meter.measure(peer, module)).collect::<Result<Vec<_>>>()?;
        let Some(best) = costs.into_iter().flatten().reduce(Cost::least) else {
            println!("{name:44.44} no peer compiles it");
            continue;
        };
        let row = Row { input_bytes: fs::metadata(module)?.len(), ratios: best.over(ours) };
        let [cpu, memory, size] = row.ratios;
        let (kilobytes, milliseconds) = (row.input_bytes / 1000, ours.cpu.as_secs_f64() * 1000.0);
        println!(
            "{name:44.44} {kilobytes:7} {milliseconds:8.1} {cpu:6.1}x {memory:7.1}x {size:6.2}x"
        );
        rows.push(row);
    }
    summarize("all", rows.iter());
    summarize("over 100 KB", rows.iter().filter(|row| row.input_bytes > LARGE_BYTES));
    ensure!(failures == 0, "Spirel fails on {failures} of {} modules", modules.len());
    ensure!(!rows.is_empty(), "no module could be compared");
    Ok(())
}

fn build_release() -> Result<PathBuf> {
    let target = workspace_root().join("target");
    run(crate::cargo()
        .args(["build", "--release", "--package", "spirel-cli", "--target-dir"])
        .arg(&target))?;
    Ok(target.join("release/spirel"))
}

fn compile_own_kernels(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut modules = Vec::new();
    for source in files_under(&workspace_root().join("tests/opencl"), &["cl"])? {
        let stem = source.file_stem().unwrap_or_default().display();
        for optimization in Optimization::ALL {
            let module = folder.join(format!("{stem}-{optimization:?}.bc"));
            // The sweeps have the most to compile when they are told that the runtime is Intel's.
            run(opencl_c::clang(&source, optimization)?.args(["-DINTEL", "-o"]).arg(&module))?;
            modules.push(module);
        }
    }
    Ok(modules)
}

struct Peer {
    name: &'static str,
    options: &'static [&'static str],
    /// What makes `peer.cpp` into this program.
    build_options: &'static [&'static str],
}

const PEERS: [Peer; 2] = [
    Peer { name: "llc-23", options: &["-O0", "-filetype=obj"], build_options: &["-DBACKEND"] },
    Peer {
        name: "llvm-spirv-23",
        options: &[],
        build_options: &["-DTRANSLATOR", "-l:libLLVMSPIRVLib.so.23.1"],
    },
];

impl Peer {
    /// The program from `PATH`, or else one built in `folder` on conda-forge's libraries.
    fn find(&self, folder: &Path) -> Result<Compiler> {
        let Peer { name, options, build_options } = *self;
        if let Ok(program) = which::which(name) {
            println!("peer: {name}, from {}", program.display());
            return Ok(Compiler { program, options });
        }
        let (program, libraries) = (folder.join(name), Tool::Peers.prefix()?.join("lib"));
        let mut cxx = Command::new("c++");
        cxx.args(["-std=c++20", "-O2", "-o"])
            .arg(&program)
            .arg(workspace_root().join("xtask/peer.cpp"));
        cxx.args(build_options).args(["-l:libLLVM.so.23.1", "-Wl,--allow-shlib-undefined"]);
        run(cxx
            .arg("-L")
            .arg(&libraries)
            .args(["-Xlinker", "-rpath", "-Xlinker"])
            .arg(&libraries))?;
        println!("peer: {name}, as xtask/peer.cpp on conda-forge's LLVM 23 libraries");
        Ok(Compiler { program, options })
    }
}

struct Compiler {
    program: PathBuf,
    options: &'static [&'static str],
}

#[derive(Clone, Copy)]
struct Cost {
    cpu: Duration,
    peak_kilobytes: u64,
    output_bytes: u64,
}

impl Cost {
    fn least(self, other: Cost) -> Cost {
        Cost {
            cpu: self.cpu.min(other.cpu),
            peak_kilobytes: self.peak_kilobytes.min(other.peak_kilobytes),
            output_bytes: self.output_bytes.min(other.output_bytes),
        }
    }

    fn over(self, other: Cost) -> [f64; 3] {
        [
            self.cpu.div_duration_f64(other.cpu),
            self.peak_kilobytes as f64 / other.peak_kilobytes as f64,
            self.output_bytes as f64 / other.output_bytes as f64,
        ]
    }
}

struct Meter {
    output: PathBuf,
    extensions: Option<String>,
}

impl Meter {
    /// What the compiler takes for the module, or `None` if it fails on it.
    fn measure(&self, compiler: &Compiler, module: &Path) -> Result<Option<Cost>> {
        let mut arguments: Vec<OsString> = compiler.options.iter().map(OsString::from).collect();
        arguments.extend(self.extensions.iter().map(|list| format!("--spirv-ext={list}").into()));
        arguments.extend([module.into(), "-o".into(), self.output.clone().into()]);

        let (mut cpu, mut spent) = (Duration::MAX, Duration::ZERO);
        for _ in 0..MOST_RUNS {
            let before = cpu_time_of_children()?;
            let mut command = Command::new(&compiler.program);
            command.args(&arguments).stdout(Stdio::null()).stderr(Stdio::null());
            if !command.status().with_context(|| format!("cannot start {command:?}"))?.success() {
                return Ok(None);
            }
            let taken = cpu_time_of_children()? - before;
            (cpu, spent) = (cpu.min(taken), spent + taken);
            if spent >= TIME_PER_MODULE {
                break;
            }
        }

        // A child's peak starts at its parent's, so it is read through a parent that is small.
        let mut time = Tool::Peers.command("time")?;
        let report = time.args(["-f", "%M"]).arg(&compiler.program).args(&arguments).output()?;
        let report = String::from_utf8_lossy(&report.stderr);
        let peak_kilobytes = report.lines().last().context("time reports nothing")?.parse()?;
        Ok(Some(Cost { cpu, peak_kilobytes, output_bytes: fs::metadata(&self.output)?.len() }))
    }
}

fn cpu_time_of_children() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(microseconds.try_into()?))
}

struct Row {
    input_bytes: u64,
    /// Of CPU time, peak memory and output size.
    ratios: [f64; 3],
}

fn summarize<'a>(label: &str, rows: impl Iterator<Item = &'a Row>) {
    let rows: Vec<_> = rows.map(|row| row.ratios).collect();
    let Some(worst) = rows.iter().map(|[cpu, ..]| *cpu).reduce(f64::min) else { return };
    let [cpu, memory, size] = std::array::from_fn(|column| {
        (rows.iter().map(|row| row[column].ln()).sum::<f64>() / rows.len() as f64).exp()
    });
    println!(
        "{label}: {} modules, geometric means: CPU {cpu:.1}x (worst {worst:.1}x), memory {memory:.1}x, size {size:.2}x",
        rows.len()
    );
}
