//! Runs compute shaders on lavapipe, in a child process as [`opencl`](crate::opencl) does.
//!
//! Every shader sees the same descriptors, all in set 0 and all views of three buffers.
//! docs/testing.md lists them.

mod device;
mod worker;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use xtask::tools::Tool;

use crate::worker::Worker;

/// The least length of `out` and `in`, in 32-bit words.
pub const BUFFER_WORDS: usize = 1024;

/// The lanes in one of lavapipe's subgroups, at the vector width that [`Job::run`] sets.
pub const SUBGROUP_SIZE: usize = 4;

pub(crate) const WORKER: Worker = Worker { variable: "SPIREL_VULKAN_REPLY", serve: worker::serve };

/// Modules whose entry point `main` runs in turn, in one workgroup, on the same buffers.
#[derive(Serialize, Deserialize)]
pub struct Job {
    modules: Vec<ByteBuf>,
    input: Vec<u32>,
    output_words: usize,
}

impl Job {
    pub fn new(modules: Vec<Vec<u8>>, mut input: Vec<u32>, output_words: usize) -> Self {
        input.resize(input.len().max(BUFFER_WORDS), 0);
        let modules = modules.into_iter().map(ByteBuf::from).collect();
        Job { modules, input, output_words }
    }

    /// Returns the first `output_words` words that the shaders leave in `out`.
    pub fn run(&self) -> Result<Vec<u32>> {
        let prefix = Tool::Lavapipe.prefix()?;
        let drivers = prefix.join("share/vulkan/icd.d/lvp_icd.x86_64.json");
        ensure!(drivers.exists(), "lavapipe has no {}", drivers.display());
        let (output, _) = WORKER.ask("lavapipe", self, |command| {
            command
                .env("VK_DRIVER_FILES", drivers)
                .env("LD_LIBRARY_PATH", prefix.join("lib"))
                .env("LP_NATIVE_VECTOR_WIDTH", (32 * SUBGROUP_SIZE).to_string())
                .env("GALLIVM_PERF", "nopt")
                .env("MESA_SHADER_CACHE_DISABLE", "true");
        })?;
        Ok(output)
    }
}
