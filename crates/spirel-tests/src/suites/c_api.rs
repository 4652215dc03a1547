//! The C library, as a C program meets it: installed under a prefix, and found by pkg-config.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, anyhow, ensure};
use xtask::opencl_c::{self, Optimization};
use xtask::tools::Tool;
use xtask::{Profile, c_library, files_under, shapes, workspace_root};

use super::{Suite, test_path};
use crate::opencl::Runtime;
use crate::process;
use crate::workbench::Workbench;

/// What the examples print: `y + 2 * x`.
pub(super) const SAXPY: &[u8] = b"12 24 36 48\n";

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("c/shared-library".into(), shared_library);
    suite.add("c/static-library".into(), static_library);
    suite.add("c/header-is-c99-and-c++".into(), header_is_c99_and_cpp);
    suite.add("c/eight-threads".into(), eight_threads);
    suite.add("c/example".into(), example);
}

fn prefix() -> Result<&'static Path> {
    static PREFIX: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
        let prefix = workspace_root().join("target/bindings/c");
        c_library::install(&prefix, Profile::Debug).map(|()| prefix)
    });
    PREFIX.as_deref().map_err(|error| anyhow!("{error:#}"))
}

/// A command that runs what `cc` makes.
fn program(bench: &Workbench, cc: &mut Command) -> Result<Command> {
    process::output(cc.arg("-o").arg(bench.path("program")), &[])?;
    let mut program = Command::new(bench.path("program"));
    // Cargo's own folders would come before the prefix.
    program.env_remove("LD_LIBRARY_PATH");
    Ok(program)
}

fn compiler(source: &str) -> Result<Command> {
    c_library::compiler(prefix()?, &workspace_root().join(source))
}

pub(super) fn ensure_prints(command: &mut Command, wanted: &[u8]) -> Result<()> {
    let printed = process::output(command, &[])?;
    ensure!(printed == wanted, "it printed {}", printed.escape_ascii());
    Ok(())
}

const API_TEST: &str = "crates/spirel-c/tests/api.c";
const VERSION: &[u8] = concat!(env!("CARGO_PKG_VERSION"), "\n").as_bytes();

fn shared_library(bench: &Workbench) -> Result<()> {
    ensure_prints(&mut program(bench, &mut compiler(API_TEST)?)?, VERSION)?;
    let program = fs::read(bench.path("program"))?;
    let asks_for_soname = String::from_utf8_lossy(&program).contains(c_library::SONAME);
    ensure!(asks_for_soname, "the program does not ask for {}", c_library::SONAME);
    Ok(())
}

fn static_library(bench: &Workbench) -> Result<()> {
    let flags = c_library::pkg_config(prefix()?, &["--cflags", "--libs", "--static"])?;
    let flags = flags.iter().map(|flag| if flag == "-lspirel" { "-l:libspirel.a" } else { flag });
    let mut cc = Command::new("cc");
    ensure_prints(
        &mut program(bench, cc.arg(workspace_root().join(API_TEST)).args(flags))?,
        VERSION,
    )
}

fn header_is_c99_and_cpp(_: &Workbench) -> Result<()> {
    for language in [["-xc", "-std=c99"], ["-xc++", "-std=c++11"]] {
        let mut clang = Tool::Clang.command("clang-23")?;
        clang.args(language).args(["-ffreestanding", "-fsyntax-only", "-pedantic-errors"]);
        process::output(clang.arg(workspace_root().join("crates/spirel-c/include/spirel.h")), &[])?;
    }
    Ok(())
}

fn eight_threads(bench: &Workbench) -> Result<()> {
    let mut inputs = Vec::new();
    for source in files_under(&test_path("opencl"), &["cl"])? {
        if source.parent() == Some(&test_path("opencl")) {
            let mut clang = opencl_c::clang(&source, Optimization::O2)?;
            let bitcode = process::output(clang.args(["-g", "-o", "-"]), &[])?;
            inputs.push(bench.write(format!("{}.bc", inputs.len()), bitcode)?);
        }
    }
    for shape in shapes::all() {
        inputs.push(bench.write(format!("{}.ll", shape.name), (shape.text)(200))?);
    }
    process::output(
        bench.spirel().args(&inputs).args(["--ext", "SPV_KHR_non_semantic_info"]),
        &[],
    )?;

    let mut threads = program(bench, &mut compiler("crates/spirel-c/tests/threads.c")?)?;
    threads.arg("ext=SPV_KHR_non_semantic_info").current_dir(bench.path(""));
    for input in &inputs {
        threads.arg(input).arg(input.with_extension("spv"));
    }
    ensure_prints(&mut threads, format!("{}\n", 8 * inputs.len()).as_bytes())
}

fn example(bench: &Workbench) -> Result<()> {
    let opencl = Tool::Pocl.prefix()?;
    let mut cc = compiler("examples/c/saxpy.c")?;
    cc.arg("-I").arg(opencl.join("include")).arg(opencl.join("lib/libOpenCL.so"));
    let mut saxpy = program(bench, &mut cc)?;
    saxpy.arg(workspace_root().join("examples/saxpy.ll"));
    for runtime in Runtime::ALL {
        ensure_prints(saxpy.envs(runtime.environment(&bench.path(""))?), SAXPY)?;
    }
    Ok(())
}
