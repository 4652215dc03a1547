//! The programs that the benchmarks compare Spirel with.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::tools::Tool;
use crate::{run, workspace_root};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Peer {
    /// LLVM's SPIR-V back end.
    Llc,
    /// The Khronos translator.
    Translator,
    /// LLVM only reading and verifying a module. With `-o` it writes bitcode, or text with `-S`.
    Reader,
}

impl Peer {
    pub const COMPILERS: [Peer; 2] = [Peer::Llc, Peer::Translator];

    pub fn name(self) -> &'static str {
        match self {
            Peer::Llc => "llc-23",
            Peer::Translator => "llvm-spirv-23",
            Peer::Reader => "llvm-read-23",
        }
    }

    /// The options that make it write a SPIR-V binary as soon as it can.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Peer::Llc => &["-O0", "-filetype=obj"],
            Peer::Translator | Peer::Reader => &[],
        }
    }

    /// The program from `PATH`, or else `peer.cpp` built in `folder` on conda-forge's libraries.
    pub fn find(self, folder: &Path) -> Result<PathBuf> {
        if let Ok(program) = which::which(self.name()) {
            return Ok(program);
        }
        let selection: &[&str] = match self {
            Peer::Llc => &["-DBACKEND"],
            Peer::Translator => &["-DTRANSLATOR", "-l:libLLVMSPIRVLib.so.23.1"],
            Peer::Reader => &["-DREADER"],
        };
        let (program, libraries) = (folder.join(self.name()), Tool::Peers.prefix()?.join("lib"));
        let mut cxx = Command::new("c++");
        cxx.args(["-std=c++20", "-O2", "-o"]).arg(&program);
        cxx.arg(workspace_root().join("xtask/peer.cpp")).args(selection);
        cxx.args(["-l:libLLVM.so.23.1", "-Wl,--allow-shlib-undefined", "-L"]).arg(&libraries);
        run(cxx.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(&libraries))?;
        Ok(program)
    }
}
