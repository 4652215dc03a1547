//! What a compile can tell about itself, beside its output.

use std::time::{Duration, Instant};

use spirel_spv::Version;

use crate::Location;

/// What [`compile_with_report`](crate::compile_with_report) returns.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The module.
    pub words: Vec<u32>,
    /// Its version of SPIR-V.
    pub version: Version,
    /// What it asks of a driver.
    pub requirements: Vec<Requirement>,
    /// The wall time of each stage, in the order of the pipeline. The stages may change in any
    /// release.
    pub timings: Vec<(&'static str, Duration)>,
}

/// A version, capability or extension that the module needs, with what first needed it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Requirement {
    /// Such as `capability Int64`.
    pub need: String,
    /// Such as `OpTypeInt`.
    pub construct: String,
    /// Where the input has that construct.
    pub location: Location,
}

pub(crate) struct Stopwatch {
    last: Instant,
    pub laps: Vec<(&'static str, Duration)>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last: Instant::now(), laps: Vec::with_capacity(8) }
    }

    /// Ends the stage of this name.
    pub fn lap(&mut self, stage: &'static str) {
        let began = std::mem::replace(&mut self.last, Instant::now());
        self.laps.push((stage, self.last - began));
    }
}
