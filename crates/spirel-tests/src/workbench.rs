//! What one test works with: the compiler under test, and a scratch folder.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use xtask::opencl_c::{self, Optimization};

use crate::{process, spirv};

/// The compiler, and a folder that is removed when the test ends.
pub struct Workbench {
    compiler: PathBuf,
    scratch: TempDir,
}

impl Workbench {
    pub fn new(compiler: &Path) -> Result<Self> {
        Ok(Workbench { compiler: compiler.to_owned(), scratch: tempfile::tempdir()? })
    }

    /// A path in the scratch folder.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes a file in the scratch folder, and returns its path.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        fs::write(&path, contents)?;
        Ok(path)
    }

    /// A command that runs the compiler in the scratch folder.
    pub fn spirel(&self) -> Command {
        let mut command = Command::new(&self.compiler);
        command.current_dir(&self.scratch);
        command
    }

    /// Like [`Workbench::spirel`], with the caps that any small input has to stay within: 1 GB of
    /// memory, 5 s of CPU time, and the stack of an ordinary Rust thread.
    pub fn capped_spirel(&self) -> Command {
        let mut command = Command::new("sh");
        let caps = r#"ulimit -v 1048576 && ulimit -t 5 && ulimit -s 2048 && exec "$0" "$@""#;
        command.args(["-c", caps]).arg(&self.compiler).current_dir(&self.scratch);
        command
    }

    /// What the compiler writes for `input`, whatever the arguments make that.
    pub fn emit(&self, input: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<Vec<u8>> {
        let output = self.path("output");
        process::output(self.spirel().args(arguments).arg(input).arg("-o").arg(&output), &[])?;
        let bytes = fs::read(&output)?;
        fs::remove_file(output)?;
        Ok(bytes)
    }

    /// The message with which the compiler refuses `input`: it has to exit with 1 and write nothing.
    pub fn refusal(&self, input: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<String> {
        let output = self.path("output");
        let mut command = self.spirel();
        let ended =
            process::attempt(command.args(arguments).arg(input).arg("-o").arg(&output), &[])?;
        ensure!(
            ended.status.code() == Some(1),
            "wanted exit 1, got {}\n{}",
            ended.status,
            ended.stderr
        );
        ensure!(!output.exists() && ended.stdout.is_empty(), "the refusal left output");
        Ok(ended.stderr)
    }

    /// Compiles `input` to a module that `spirv-val` accepts and that its listing assembles to.
    pub fn compile(&self, input: &Path, invocation: &Invocation) -> Result<Vec<u8>> {
        let module = self.emit(input, &invocation.for_binary())?;
        spirv::validate(&module)?;
        spirv::ensure_listing_of(&module, &self.emit(input, &invocation.for_listing())?)?;
        Ok(module)
    }

    /// Compiles OpenCL C through clang's bitcode, as [`Workbench::compile`] does with no options.
    pub fn compile_opencl(
        &self,
        source: &Path,
        optimization: Optimization,
        clang_options: &[&str],
    ) -> Result<Vec<u8>> {
        let mut clang = opencl_c::clang(source, optimization)?;
        let bitcode = process::output(clang.args(clang_options).args(["-o", "-"]), &[])?;
        self.compile(&self.write("input.bc", bitcode)?, &Invocation::PLAIN)
    }
}

/// One of the compiler's command lines, with the options to give it.
pub enum Invocation {
    /// `spirel OPTIONS`
    Own(Vec<String>),
    /// `spirel llc OPTIONS`
    Llc(Vec<String>),
}

impl Invocation {
    pub const PLAIN: Invocation = Invocation::Own(Vec::new());

    /// The arguments that ask for a SPIR-V binary.
    pub fn for_binary(&self) -> Vec<&str> {
        self.arguments("--emit=spv", "-filetype=obj")
    }

    /// The arguments that ask for SPIR-V assembly.
    pub fn for_listing(&self) -> Vec<&str> {
        self.arguments("--emit=spvasm", "-filetype=asm")
    }

    fn arguments<'a>(&'a self, own_format: &'a str, llc_format: &'a str) -> Vec<&'a str> {
        let (mut arguments, options) = match self {
            Invocation::Own(options) => (vec![own_format], options),
            Invocation::Llc(options) => (vec!["llc", llc_format], options),
        };
        arguments.extend(options.iter().map(String::as_str));
        arguments
    }
}
