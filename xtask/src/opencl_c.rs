//! How the project's own OpenCL C becomes LLVM IR, for tests and benchmarks alike.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::tools::Tool;

/// The option that selects the language version, for clang and for a runtime's own compiler.
pub const STANDARD: &str = "-cl-std=CL3.0";

/// Clang's optimization level. Its `Debug` form is the option's name.
#[derive(Clone, Copy, Debug)]
pub enum Optimization {
    O0,
    O2,
}

impl Optimization {
    pub const ALL: [Optimization; 2] = [Optimization::O0, Optimization::O2];
}

/// A command that compiles `source` to bitcode, once the caller has added `-o`.
pub fn clang(source: &Path, optimization: Optimization) -> Result<Command> {
    let mut clang = Tool::Clang.command("clang-23")?;
    clang.args(["--target=spirv64", STANDARD, "-emit-llvm", "-c"]);
    clang.arg(format!("-{optimization:?}")).arg(source);
    Ok(clang)
}
