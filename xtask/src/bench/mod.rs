//! The benchmarks: of compile time beside the peers, of growth, and of the compiled kernels.
//! The same modules decide the layout of the program.

mod chart;
mod command_line;
pub mod compare;
mod corpus;
pub mod growth;
pub mod layout;
mod meter;
mod summary;

use std::path::PathBuf;

use anyhow::Result;
use xtask::{run, workspace_root};

/// The program that a benchmark measures.
#[derive(clap::Args)]
pub struct Subject {
    /// Measure this program [default: a fresh release build]
    #[arg(long, value_name = "PATH")]
    spirel: Option<PathBuf>,
}

impl Subject {
    fn program(&self) -> Result<PathBuf> {
        if let Some(program) = &self.spirel {
            return Ok(std::path::absolute(program)?);
        }
        let target = workspace_root().join("target");
        let mut cargo = crate::cargo();
        cargo.args(["build", "--release", "--package", "spirel-cli", "--target-dir"]).arg(&target);
        run(&mut cargo)?;
        Ok(target.join("release/spirel"))
    }
}

/// The OpenCL runner belongs to the tests, which depend on this package: they hold the benchmark.
pub fn kernels(subject: &Subject, names: &[String]) -> Result<()> {
    let mut cargo = crate::cargo();
    cargo.args(["run", "--quiet", "--package", "spirel-tests", "--bin", "bench-kernels", "--"]);
    run(cargo.arg(subject.program()?).args(names))
}
