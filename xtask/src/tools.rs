//! The outside programs that tests and tasks use, each installed when it is first asked for.
//!
//! A tool is a folder of its own in a cache outside the checkout. It counts as installed only once
//! it holds a receipt naming its packages, so an interrupted or outdated install is done again.
//! Installs take a lock, so any number of threads and processes may ask at once.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{run, workspace_root};

/// A set of packages that is installed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Tool {
    /// A virtual environment: the installer of the other tools, ruff, mypy, maturin, pytest, PyOpenCL
    Python,
    /// pkg-config
    PkgConfig,
    /// spirv-val, spirv-as, spirv-dis and spirv-link
    SpirvTools,
    /// clang-23
    Clang,
    /// lli, llc, llvm-as, llvm-diff and their kin
    Llvm,
    /// The PoCL OpenCL runtime
    Pocl,
    /// Intel's OpenCL runtime for CPUs
    Intel,
    /// Mesa's Vulkan driver for CPUs, and the Vulkan loader
    Lavapipe,
    /// The Khronos grammar files
    SpirvHeaders,
    /// For the benchmark: LLVM 23's and the Khronos translator's libraries, and GNU time
    Peers,
    /// For the layout of the program
    Valgrind,
}

impl Tool {
    /// The tools that the tests and the lints need.
    pub const FOR_TESTS: [Tool; 8] = [
        Tool::Python,
        Tool::PkgConfig,
        Tool::SpirvTools,
        Tool::Clang,
        Tool::Llvm,
        Tool::Pocl,
        Tool::Intel,
        Tool::Lavapipe,
    ];

    /// The tool's folder name and packages: PyPI's for Python, conda-forge's for the others.
    fn contents(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Tool::Python => (
                "python",
                &[
                    "py-rattler~=0.30.0",
                    "ruff~=0.17.8",
                    "mypy~=2.5",
                    "maturin~=1.17",
                    "pytest~=9.2",
                    "pyopencl~=2026.1",
                ],
            ),
            Tool::PkgConfig => ("pkg-config", &["pkg-config"]),
            Tool::SpirvTools => ("spirv-tools", &["spirv-tools>=2026"]),
            Tool::Clang => ("clang", &["clang-23"]),
            Tool::Llvm => ("llvm", &["llvm-tools>=22"]),
            Tool::Pocl => ("pocl", &["pocl-cpu>=7.1"]),
            Tool::Intel => ("intel", &["intel-opencl-rt>=2026"]),
            Tool::Lavapipe => ("lavapipe", &["mesa-lavapipe", "libvulkan-loader"]),
            Tool::SpirvHeaders => ("spirv-headers", &["spirv-headers"]),
            Tool::Peers => ("peers", &["libllvm23", "libllvmspirv23", "time"]),
            Tool::Valgrind => ("valgrind", &["valgrind"]),
        }
    }

    /// The folder that holds the tool's `bin`, `lib` and `include`. Installs it if need be.
    pub fn prefix(self) -> Result<PathBuf> {
        let (name, packages) = self.contents();
        let cache = cache()?;
        let prefix = cache.join(name);
        let receipt = prefix.join("receipt");
        let wanted = packages.join(" ");
        let is_installed = || fs::read_to_string(&receipt).is_ok_and(|found| found == wanted);
        if !is_installed() {
            fs::create_dir_all(&cache)?;
            let lock = fs::File::create(prefix.with_extension("lock"))?;
            lock.lock()?;
            if !is_installed() {
                self.install(&prefix, &cache).with_context(|| {
                    format!("cannot install {wanted}; `cargo xtask tools {name}` tries again")
                })?;
                fs::write(&receipt, &wanted)?;
            }
        }
        Ok(prefix)
    }

    /// A command that runs one of the tool's programs.
    pub fn command(self, program: &str) -> Result<Command> {
        Ok(Command::new(self.prefix()?.join("bin").join(program)))
    }

    #[expect(clippy::print_stderr, reason = "a download is long enough to need announcing")]
    fn install(self, prefix: &Path, cache: &Path) -> Result<()> {
        let (_, packages) = self.contents();
        eprintln!("installing {} into {}", packages.join(", "), prefix.display());
        if prefix.exists() {
            fs::remove_dir_all(prefix)?;
        }
        if self == Tool::Python {
            run(Command::new("python3").args(["-m", "venv"]).arg(prefix))?;
            let mut pip = Command::new(prefix.join("bin/python"));
            run(pip.args(["-m", "pip", "install", "--quiet"]).args(packages).stdout(io::stderr()))
        } else {
            let mut python = Tool::Python.command("python")?;
            python.arg(workspace_root().join("xtask/install.py"));
            run(python.arg(prefix).arg(cache.join("downloads")).args(packages))
        }
    }
}

/// Where the tools live: `$SPIREL_TOOLS`, or else `spirel-tools` in the user's cache folder.
pub fn cache() -> Result<PathBuf> {
    match env::var_os("SPIREL_TOOLS") {
        Some(folder) => Ok(std::path::absolute(folder)?),
        None => {
            Ok(dirs::cache_dir().context("no cache folder: set SPIREL_TOOLS")?.join("spirel-tools"))
        }
    }
}
