//! The Python package, as `pip install` leaves it.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, anyhow, ensure};
use xtask::{Profile, python_package, workspace_root};

use super::Suite;
use super::c_api::{SAXPY, ensure_prints};
use crate::opencl::Runtime;
use crate::process;
use crate::workbench::Workbench;

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("python/pytest".into(), pytest);
    suite.add("python/example".into(), example);
}

fn python(bench: &Workbench) -> Result<Command> {
    static FOLDER: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
        let folder = workspace_root().join("target/bindings/python");
        python_package::install(&folder, Profile::Debug).map(|()| folder)
    });
    let mut python =
        python_package::python(FOLDER.as_deref().map_err(|error| anyhow!("{error:#}"))?)?;
    python.current_dir(bench.path(""));
    Ok(python)
}

fn pytest(bench: &Workbench) -> Result<()> {
    let mut python = python(bench)?;
    python.args(["-m", "pytest", "--quiet", "-p", "no:cacheprovider"]);
    let ended = process::attempt(python.arg(workspace_root().join("crates/spirel-py/tests")), &[])?;
    ensure!(ended.status.success(), "{}{}", String::from_utf8_lossy(&ended.stdout), ended.stderr);
    Ok(())
}

fn example(bench: &Workbench) -> Result<()> {
    let mut python = python(bench)?;
    python.arg(workspace_root().join("examples/python/saxpy.py")).env("PYOPENCL_NO_CACHE", "1");
    for runtime in Runtime::ALL {
        ensure_prints(python.envs(runtime.environment(&bench.path(""))?), SAXPY)?;
    }
    Ok(())
}
