//! `cargo xtask growth`: compiles each shape at one size and at ten times that.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xtask::peers::Peer;
use xtask::run;
use xtask::shapes::{self, Shape};

use super::Subject;
use super::meter::{self, Cost};

const FACTOR: usize = 10;

/// How many times the time and the memory that may cost.
const BOUND: f64 = 13.0;

const TIME_PER_MODULE: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub struct Options {
    /// The shapes whose names start with one of these [default: all]
    shapes: Vec<String>,
    /// The smaller of the two sizes
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1000..))]
    size: u32,
    /// Compile bitcode that LLVM makes of the text
    #[arg(long)]
    bitcode: bool,
    /// Keep the modules in this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    subject: Subject,
}

pub fn report(options: &Options) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let spirel = options.subject.program()?;
    let converter = options.bitcode.then(|| Peer::Reader.find(scratch.path())).transpose()?;
    let is_chosen = |shape: &&Shape| {
        options.shapes.is_empty() || options.shapes.iter().any(|name| shape.name.starts_with(name))
    };
    let chosen: Vec<_> = shapes::all().filter(is_chosen).collect();
    ensure!(!chosen.is_empty(), "no shape has such a name");

    let sizes = [1, FACTOR].map(|factor| factor * options.size as usize);
    println!("From size {} to {}, no ratio should be over {BOUND}.", sizes[0], sizes[1]);
    println!("{:22} {:>17} {:>7} {:>17} {:>7}", "shape", "CPU ms", "ratio", "peak MB", "ratio");
    let mut missed = Vec::new();
    for shape in chosen {
        let modules = tempfile::tempdir()?;
        let folder = options.keep.as_deref().unwrap_or(modules.path());
        let cost = |size| {
            let module = write(shape, size, folder, converter.as_deref())?;
            measure(&spirel, &module, &modules.path().join("output.spv"))
        };
        let is_linear = match cost(sizes[0]).and_then(|small| Ok((small, cost(sizes[1])?))) {
            Ok((small, large)) => print_row(shape, small, large),
            Err(error) => {
                println!("{:22} {error:#}", shape.name);
                false
            }
        };
        missed.extend((!is_linear).then_some(shape.name));
    }
    ensure!(missed.is_empty(), "not within the bound: {}", missed.join(", "));
    Ok(())
}

fn write(shape: &Shape, size: usize, folder: &Path, converter: Option<&Path>) -> Result<PathBuf> {
    let text = folder.join(format!("{}-{size}.ll", shape.name));
    fs::create_dir_all(folder)?;
    fs::write(&text, (shape.text)(size))?;
    let Some(converter) = converter else { return Ok(text) };
    let bitcode = text.with_extension("bc");
    run(Command::new(converter).arg(text).arg("-o").arg(&bitcode))?;
    Ok(bitcode)
}

fn measure(spirel: &Path, module: &Path, output: &Path) -> Result<Cost> {
    let mut command = Command::new(spirel);
    command.args(["llc", "-filetype=obj", shapes::OPTIONS]).arg(module).arg("-o").arg(output);
    meter::measure(&mut command, TIME_PER_MODULE)?
        .with_context(|| format!("Spirel fails or takes too long on {}", module.display()))
}

/// Returns whether both ratios are within the bound.
fn print_row(shape: &Shape, small: Cost, large: Cost) -> bool {
    let (time, memory) = (large.cpu_over(small), large.memory_over(small));
    let is_linear = time.max(memory) <= BOUND;
    println!(
        "{:22} {:8.1} {:8.1} {time:6.1}x {:8} {:8} {memory:6.1}x{}",
        shape.name,
        small.milliseconds(),
        large.milliseconds(),
        small.peak_kilobytes / 1000,
        large.peak_kilobytes / 1000,
        if is_linear { "" } else { "  over" }
    );
    is_linear
}
