//! End-to-end tests of the `spirel` program, and the pieces that they are made of.
//!
//! Cargo builds a program only for the tests of its own package, so the entry point is
//! `crates/spirel-cli/tests/end_to_end.rs`, which hands the program's path to [`main`].

pub mod differential;
pub mod directives;
mod excuses;
pub mod generator;
pub mod graphs;
pub mod opencl;
pub mod process;
pub mod random;
pub mod spirv;
mod suites;
pub mod vulkan;
pub mod workbench;
pub mod worker;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use libtest_mimic::Arguments;

/// Runs the tests that the command line selects on `$SPIREL`, or else on the given program.
pub fn main(built_compiler: &Path) -> Result<ExitCode> {
    worker::serve_if_worker();
    let compiler = env::var_os("SPIREL").map_or_else(|| built_compiler.to_owned(), PathBuf::from);
    let trials = suites::all(&xtask::workspace_root().join(compiler))?;
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
