//! `cargo xtask bench-bindings`: what a call costs from C and from Python, against one from Rust.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::{Profile, c_library, output, python_package, shapes, workspace_root};

const MOST_OVERHEAD: f64 = 1.1;
const ROUNDS: usize = 15;
/// About how long each program calls for in a round.
const ROUND_NANOSECONDS: u64 = 100_000_000;
const LARGE_SHAPE: (&str, usize) = ("many-kernels", 100_000);

/// Makes the command for a program that takes a module and a number of calls.
type Caller = Box<dyn Fn() -> Result<Command>>;

/// Fails if either binding costs over a tenth more, on any of the modules.
pub fn report(mut modules: Vec<PathBuf>) -> Result<()> {
    let folder = workspace_root().join("target/bindings/release");
    let callers = callers(&folder)?;
    if modules.is_empty() {
        let (name, size) = LARGE_SHAPE;
        let shape = shapes::all().find(|shape| shape.name == name).context("no such shape")?;
        modules = vec![workspace_root().join("examples/saxpy.ll"), folder.join("large.ll")];
        fs::write(&modules[1], (shape.text)(size))?;
    }
    println!("Microseconds for a call on one thread: the median of the best of {ROUNDS} rounds.");
    println!("{:32}{:>8}{:>12}{:>12}{:>7}{:>12}", "module", "KB", "Rust", "C", "", "Python");
    let mut worst = 0f64;
    for module in modules {
        let calls = (ROUND_NANOSECONDS / median(&callers[0], &module, 3)?).max(3);
        let mut best = [u64::MAX; 3];
        // Taking turns spreads the machine's other work over all three.
        for _ in 0..ROUNDS {
            for (caller, best) in callers.iter().zip(&mut best) {
                *best = median(caller, &module, calls)?.min(*best);
            }
        }
        let [rust, c, python] = best.map(|nanoseconds| nanoseconds as f64 / 1e3);
        let name = module.file_name().unwrap_or_default().display().to_string();
        let (kilobytes, ratios) =
            (fs::metadata(&module)?.len() as f64 / 1e3, [c / rust, python / rust]);
        println!(
            "{name:32.32}{kilobytes:8.1}{rust:12.1}{c:12.1}{:6.2}x{python:12.1}{:6.2}x",
            ratios[0], ratios[1]
        );
        worst = ratios.into_iter().fold(worst, f64::max);
    }
    ensure!(worst <= MOST_OVERHEAD, "a binding costs {worst:.2} times the Rust call");
    Ok(())
}

/// Builds the programs that call from Rust, C and Python.
fn callers(folder: &Path) -> Result<[Caller; 3]> {
    let source = |path| workspace_root().join("crates").join(path);
    let rust = xtask::build(&["--package=spirel", "--bench=call"], Profile::Release)?.remove(0);
    let (prefix, c, site) = (folder.join("c"), folder.join("call"), folder.join("python"));
    c_library::install(&prefix, Profile::Release)?;
    output(c_library::compiler(&prefix, &source("spirel-c/benches/call.c"))?.arg("-o").arg(&c))?;
    python_package::install(&site, Profile::Release)?;
    Ok([
        Box::new(move || Ok(Command::new(&rust))),
        Box::new(move || Ok(Command::new(&c))),
        Box::new(move || {
            let mut python = python_package::python(&site)?;
            python.arg(source("spirel-py/benches/call.py"));
            Ok(python)
        }),
    ])
}

fn median(caller: &Caller, module: &Path, calls: u64) -> Result<u64> {
    // Cargo's own folders, where a debug build of the C library may be, would come first.
    let printed =
        output(caller()?.env_remove("LD_LIBRARY_PATH").arg(module).arg(calls.to_string()))?;
    let mut times = printed.lines().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
    times.sort_unstable();
    times.get(times.len() / 2).copied().context("no call was timed")
}
