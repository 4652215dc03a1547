//! Development tasks, run as `cargo xtask TASK`.

#![expect(clippy::print_stdout, reason = "tasks report to the terminal")]

mod bench;
mod bench_bindings;
mod grammar;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use xtask::tools::{self, Tool};
use xtask::{Profile, c_library, cargo, run, workspace_root};

/// Development tasks of Spirel.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install outside programs, and print the folder that holds them
    Tools {
        /// The tools to install [default: those that the tests need]
        tools: Vec<Tool>,
    },
    /// Build the C library, and install it with its header and its pkg-config file
    InstallC {
        /// The folder whose include and lib get them
        #[arg(long, value_name = "FOLDER")]
        prefix: PathBuf,
    },
    /// Regenerate the SPIR-V tables from the Khronos grammars
    Grammar,
    /// Install what the tests need, and run every test of the workspace
    Test {
        /// Run only the tests whose names contain this
        filter: Option<String>,
    },
    /// Check formatting and lints, in Rust and in Python
    Lint,
    /// Time the release build beside llc and llvm-spirv
    Bench(bench::compare::Options),
    /// Time kernels on Intel's runtime, from Spirel's output and from each peer's
    BenchKernels {
        /// The kernels to time [default: all]
        names: Vec<String>,
        #[command(flatten)]
        subject: bench::Subject,
    },
    /// Time a call from C and from Python beside one from Rust
    BenchBindings {
        /// The modules to compile [default: a small one and a large one]
        modules: Vec<PathBuf>,
    },
    /// Check that ten times the input costs about ten times the time and memory
    Growth(bench::growth::Options),
    /// Regenerate the order of the release program's functions, from the compiles of these modules
    Layout(bench::layout::Options),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Tools { tools } => {
            install(if tools.is_empty() { &Tool::FOR_TESTS } else { &tools })?;
            println!("{}", tools::cache()?.display());
            Ok(())
        }
        Task::InstallC { prefix } => c_library::install(&prefix, Profile::Release),
        Task::Grammar => grammar::generate(),
        Task::Test { filter } => {
            install(&Tool::FOR_TESTS)?;
            run(cargo().args(["test", "--workspace", "--no-fail-fast"]).args(filter))
        }
        Task::Lint => lint(),
        Task::Bench(options) => bench::compare::report(&options),
        Task::BenchKernels { names, subject } => bench::kernels(&subject, &names),
        Task::BenchBindings { modules } => bench_bindings::report(modules),
        Task::Growth(options) => bench::growth::report(&options),
        Task::Layout(options) => bench::layout::write(&options),
    }
}

fn install(tools: &[Tool]) -> Result<()> {
    tools.iter().try_for_each(|tool| tool.prefix().map(drop))
}

fn lint() -> Result<()> {
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]))?;
    let python_checks: [(&str, &[&str]); 3] = [
        ("ruff", &["format", "--check", "--no-cache"]),
        ("ruff", &["check", "--no-cache"]),
        ("mypy", &["--cache-dir=target/mypy", "--exclude-gitignore"]),
    ];
    for (program, options) in python_checks {
        run(Tool::Python.command(program)?.args(options).arg(".").current_dir(workspace_root()))?;
    }
    Ok(())
}
