//! Runs kernels on real OpenCL runtimes.
//!
//! A [`Job`] is plain data: memory objects, and launches that use them. [`Runtime::run`] sends it
//! with a [`Program`] to a child process, so a runtime that crashes or hangs fails one test. The
//! child is the calling executable again, whose `main` must open with [`serve_if_worker`].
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

use std::process::{self, Command};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xtask::tools::Tool;

pub use job::{
    Addressing, Argument, Channels, Filter, Image, ImageShape, Job, MemoryId, Outcome, Program,
    Sampler,
};

/// Set in a worker's environment, to the file for its reply: standard output belongs to `printf`.
const REPLY_VARIABLE: &str = "SPIREL_OPENCL_REPLY";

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

    /// Builds the program and makes the job's launches, one after the other.
    pub fn run(self, program: &Program, job: &Job) -> Result<Outcome> {
        let prefix = match self {
            Runtime::Intel => Tool::Intel.prefix()?,
            Runtime::Pocl => Tool::Pocl.prefix()?,
        };
        let scratch = tempfile::tempdir()?;
        let reply = scratch.path().join("reply");
        let mut worker = Command::new(env::current_exe()?);
        worker
            .env(REPLY_VARIABLE, &reply)
            .env("OCL_ICD_VENDORS", prefix.join("etc/OpenCL/vendors"))
            .env("LD_LIBRARY_PATH", prefix.join("lib"))
            .env("POCL_CACHE_DIR", scratch.path())
            .current_dir(&scratch);
        let ended = crate::process::attempt(&mut worker, &postcard::to_stdvec(&(program, job))?)
            .with_context(|| format!("on {}", self.name()))?;
        let stdout = String::from_utf8_lossy(&ended.stdout).into_owned();
        ensure!(
            ended.status.success(),
            "{} ended with {}\n{}{stdout}",
            self.name(),
            ended.status,
            ended.stderr
        );
        Ok(Outcome { memory: postcard::from_bytes(&fs::read(reply)?)?, stdout })
    }
}

/// In a child of [`Runtime::run`], does the job and exits. Otherwise returns at once.
#[expect(clippy::print_stderr, reason = "the parent reads the message there")]
pub fn serve_if_worker() {
    let Some(reply) = env::var_os(REPLY_VARIABLE) else { return };
    if let Err(error) = worker::serve(reply.as_ref()) {
        eprintln!("{error:#}");
        process::exit(1);
    }
    process::exit(0);
}
