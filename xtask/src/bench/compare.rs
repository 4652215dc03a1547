//! `cargo xtask bench`: times Spirel beside its peers, each as a whole process.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xtask::peers::Peer;

use super::command_line::CommandLine;
use super::corpus::{self, Module};
use super::meter::{self, Cost};
use super::summary::{self, Ratios, Row};
use super::{Subject, chart};

const TIME_PER_MODULE: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub struct Options {
    /// Files, or folders of .bc and .ll files [default: the test kernels, and generated modules]
    paths: Vec<PathBuf>,
    /// Take every Nth module
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZero<usize>,
    /// Time each module as the text that LLVM prints for it
    #[arg(long)]
    text: bool,
    /// Draw speed-up against module size in this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    #[command(flatten)]
    subject: Subject,
}

pub fn report(options: &Options) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let bench = Bench::new(options.subject.program()?, scratch.path())?;
    let modules = corpus::find_or_write(&options.paths, options.every.get(), scratch.path())?;

    summary::print_heading();
    let (mut rows, mut failures) = (Vec::new(), 0);
    for mut module in modules {
        if options.text {
            module = module.into_text(&bench.reader, scratch.path())?;
        }
        let name = module.name();
        if let Some(row) = bench.row(module)? {
            summary::print_row(&row);
            rows.push(row);
        } else {
            println!("{name}: Spirel fails");
            failures += 1;
        }
    }
    summary::print(&rows);
    if let Some(path) = &options.chart {
        fs::write(path, chart::draw(&rows))?;
    }
    ensure!(failures == 0, "Spirel fails on {failures} of {} modules", failures + rows.len());
    ensure!(!rows.is_empty(), "there is no module");
    Ok(())
}

struct Bench {
    spirel: PathBuf,
    compilers: Vec<(Peer, PathBuf)>,
    reader: PathBuf,
    output: PathBuf,
}

impl Bench {
    fn new(spirel: PathBuf, scratch: &Path) -> Result<Self> {
        let find = |peer: Peer| -> Result<_> {
            let program = peer.find(scratch)?;
            let is_built = program.starts_with(scratch);
            let origin = if is_built { Path::new("xtask/peer.cpp") } else { &program };
            println!("{} is {}", peer.name(), origin.display());
            Ok((peer, program))
        };
        let compilers = Peer::COMPILERS.into_iter().map(find).collect::<Result<_>>()?;
        let (_, reader) = find(Peer::Reader)?;
        Ok(Bench { spirel, compilers, reader, output: scratch.join("output.spv") })
    }

    /// `None` if Spirel fails with `llc`'s command line, which is the one that is compared.
    fn row(&self, module: Module) -> Result<Option<Row>> {
        let spirel = |line: CommandLine| {
            self.compile(self.command(&self.spirel, line.arguments(), line, &module))
        };
        let Some((cost, bytes)) = spirel(CommandLine::Llc)? else { return Ok(None) };
        let cost_with = |line| anyhow::Ok(spirel(line)?.map(|(cost, _)| cost));
        let by_command_line =
            [cost_with(CommandLine::Own)?, Some(cost), cost_with(CommandLine::Translator)?];

        let mut peers = Vec::new();
        for (peer, program) in &self.compilers {
            let line = if *peer == Peer::Llc { CommandLine::Llc } else { CommandLine::Translator };
            peers.extend(self.compile(self.command(program, peer.options(), line, &module))?);
        }
        let best =
            peers.into_iter().reduce(|one, other| (one.0.least(other.0), one.1.min(other.1)));
        let reading =
            meter::measure(Command::new(&self.reader).arg(&module.path), TIME_PER_MODULE)?;

        let ratios = Ratios {
            cpu: best.map(|(best, _)| best.cpu_over(cost)),
            wall: best.map(|(best, _)| best.wall.div_duration_f64(cost.wall)),
            reading: reading.map(|reading| reading.cpu_over(cost)),
            memory: best.map(|(best, _)| best.memory_over(cost)),
            size: best.map(|(_, best)| best as f64 / bytes as f64),
        };
        Ok(Some(Row { stages: self.stages(&module)?, module, cost, by_command_line, ratios }))
    }

    fn command(
        &self,
        program: &Path,
        options: &[&str],
        line: CommandLine,
        module: &Module,
    ) -> Command {
        let mut command = Command::new(program);
        line.add_files(command.args(options), module, &self.output);
        command
    }

    /// The cost of a compile and the size of its output, unless it fails.
    fn compile(&self, mut command: Command) -> Result<Option<(Cost, u64)>> {
        let cost = meter::measure(&mut command, TIME_PER_MODULE)?;
        cost.map(|cost| Ok((cost, fs::metadata(&self.output)?.len()))).transpose()
    }

    /// The milliseconds that `--time` reports for each stage, on one thread.
    fn stages(&self, module: &Module) -> Result<Vec<(String, f64)>> {
        let mut command = self.command(&self.spirel, &["--time", "-j1"], CommandLine::Own, module);
        let report = command.output().with_context(|| format!("cannot start {command:?}"))?.stderr;
        let stage = |line: &str| {
            let (stage, time) = line.strip_suffix(" ms")?.rsplit_once(' ')?;
            Some((stage.trim().to_owned(), time.parse().ok()?))
        };
        Ok(String::from_utf8_lossy(&report).lines().filter_map(stage).collect())
    }
}
