//! Does a job in a child process, so that a driver that crashes or hangs fails one test.
//!
//! The child is the calling executable again, whose `main` must open with [`serve_if_worker`].

use std::io::{self, Read};
use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One kind of child.
pub(crate) struct Worker {
    /// Set in the child's environment, to the file for its reply: standard output belongs to `printf`.
    pub variable: &'static str,
    /// Turns the bytes of a request into those of its reply.
    pub serve: fn(&[u8]) -> Result<Vec<u8>>,
}

impl Worker {
    /// Returns the reply, and what the child printed.
    pub fn ask<Reply: DeserializeOwned>(
        &self,
        name: &str,
        request: &impl Serialize,
        prepare: impl FnOnce(&mut Command),
    ) -> Result<(Reply, String)> {
        let scratch = tempfile::tempdir()?;
        let reply = scratch.path().join("reply");
        let mut child = Command::new(env::current_exe()?);
        prepare(child.env(self.variable, &reply).current_dir(&scratch));
        let ended = crate::process::attempt(&mut child, &postcard::to_stdvec(request)?)
            .with_context(|| format!("on {name}"))?;
        let stdout = String::from_utf8_lossy(&ended.stdout).into_owned();
        let status = ended.status;
        ensure!(status.success(), "{name} ended with {status}\n{}{stdout}", ended.stderr);
        Ok((postcard::from_bytes(&fs::read(reply)?)?, stdout))
    }

    fn answer(&self, reply: &Path) -> Result<()> {
        let mut request = Vec::new();
        io::stdin().read_to_end(&mut request)?;
        Ok(fs::write(reply, (self.serve)(&request)?)?)
    }
}

/// In the child of a runner, does the job and exits. Otherwise returns at once.
#[expect(clippy::print_stderr, reason = "the parent reads the message there")]
pub fn serve_if_worker() {
    for worker in [crate::opencl::WORKER, crate::vulkan::WORKER] {
        let Some(reply) = env::var_os(worker.variable) else { continue };
        if let Err(error) = worker.answer(reply.as_ref()) {
            eprintln!("{error:#}");
            process::exit(1);
        }
        process::exit(0);
    }
}
