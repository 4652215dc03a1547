//! Runs kernels on real OpenCL runtimes.
//!
//! A [`Job`] is plain data: memory objects, and launches that use them. [`Runtime::run`] sends it
//! with a [`Program`] to a child process, so a runtime that crashes or hangs fails one test.
//!
//! ```ignore
//! let mut job = Job::default();
//! let sums = job.buffer(&[0u32; 64]);
//! job.launch("add", [sums.into(), Argument::scalar(7u32)], &[64], &[8]);
//! let outcome = Runtime::Pocl.run(&Program::Spirv(module), &job)?;
//! assert_eq!(outcome.read::<u32>(sums), [7; 64]);
//! ```

mod job;
mod worker;

use std::path::{Path, PathBuf};

use anyhow::Result;
use xtask::tools::Tool;

pub use job::{
    Addressing, Argument, Channels, Filter, Image, ImageShape, Job, MemoryId, Outcome, Program,
    Sampler, Times,
};

use crate::worker::Worker;

pub(crate) const WORKER: Worker = Worker { variable: "SPIREL_OPENCL_REPLY", serve: worker::serve };

/// An OpenCL implementation for CPUs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    Intel,
    Pocl,
}

impl Runtime {
    pub const ALL: [Runtime; 2] = [Runtime::Intel, Runtime::Pocl];

    pub fn name(self) -> &'static str {
        match self {
            Runtime::Intel => "intel",
            Runtime::Pocl => "pocl",
        }
    }

    /// The variables with which a program finds this runtime alone, and keeps its cache in `scratch`.
    pub fn environment(self, scratch: &Path) -> Result<[(&'static str, PathBuf); 3]> {
        let prefix = match self {
            Runtime::Intel => Tool::Intel.prefix()?,
            Runtime::Pocl => Tool::Pocl.prefix()?,
        };
        Ok([
            ("OCL_ICD_VENDORS", prefix.join("etc/OpenCL/vendors")),
            ("LD_LIBRARY_PATH", prefix.join("lib")),
            ("POCL_CACHE_DIR", scratch.into()),
        ])
    }

    /// Builds the program and makes the job's launches, one after the other.
    pub fn run(self, program: &Program, job: &Job) -> Result<Outcome> {
        self.run_by_turns(std::slice::from_ref(program), job)
    }

    /// Makes each of the job's launches with every program in turn, all on the same memory.
    pub fn run_by_turns(self, programs: &[Program], job: &Job) -> Result<Outcome> {
        let cache = tempfile::tempdir()?;
        let environment = self.environment(cache.path())?;
        let ((memory, times), stdout) =
            WORKER.ask(self.name(), &(programs, job), |command| _ = command.envs(environment))?;
        Ok(Outcome { memory, stdout, times })
    }
}
