//! Builds the Python package as `pip install` does, and runs Python with it.

use std::path::Path;
use std::process::Command;
use std::{env, iter};

use anyhow::Result;

use crate::tools::Tool;
use crate::{Profile, output, workspace_root};

/// Installs the package in `folder`, with its command in `folder/bin`.
pub fn install(folder: &Path, profile: Profile) -> Result<()> {
    let mut pip = python(folder)?;
    // pip runs maturin by name.
    let (tools, others) = (Tool::Python.prefix()?, env::var_os("PATH").unwrap_or_default());
    pip.env(
        "PATH",
        env::join_paths(iter::once(tools.join("bin")).chain(env::split_paths(&others)))?,
    );
    pip.env("MATURIN_PEP517_ARGS", profile.option());
    pip.args(["-m", "pip", "install", "--quiet", "--no-build-isolation", "--upgrade", "--target"]);
    output(pip.arg(folder).arg(workspace_root())).map(drop)
}

/// A Python that has the package in `folder`, pytest and PyOpenCL.
pub fn python(folder: &Path) -> Result<Command> {
    let mut python = Tool::Python.command("python")?;
    python.env("PYTHONPATH", folder);
    Ok(python)
}
