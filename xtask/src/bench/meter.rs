//! Measures a command as a whole process.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait_timeout::ChildExt;
use xtask::tools::Tool;
use xtask::{UsageWho, cpu_time};

/// A command runs until it has had this many runs, or its budget of time. The best counts.
const MOST_RUNS: usize = 7;

/// A run that takes longer counts as a failure.
const TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub struct Cost {
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_kilobytes: u64,
}

impl Cost {
    pub fn least(self, other: Cost) -> Cost {
        Cost {
            cpu: self.cpu.min(other.cpu),
            wall: self.wall.min(other.wall),
            peak_kilobytes: self.peak_kilobytes.min(other.peak_kilobytes),
        }
    }

    pub fn cpu_over(self, other: Cost) -> f64 {
        self.cpu.div_duration_f64(other.cpu)
    }

    pub fn memory_over(self, other: Cost) -> f64 {
        self.peak_kilobytes as f64 / other.peak_kilobytes as f64
    }

    pub fn milliseconds(self) -> f64 {
        self.cpu.as_secs_f64() * 1e3
    }
}

/// What the command takes, or `None` if it fails.
pub fn measure(command: &mut Command, budget: Duration) -> Result<Option<Cost>> {
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let (mut cpu, mut wall, mut spent) = (Duration::MAX, Duration::MAX, Duration::ZERO);
    for _ in 0..MOST_RUNS {
        let (cpu_before, start) = (cpu_time(UsageWho::RUSAGE_CHILDREN)?, Instant::now());
        if !succeeds_in_time(command)? {
            return Ok(None);
        }
        wall = wall.min(start.elapsed());
        let taken = cpu_time(UsageWho::RUSAGE_CHILDREN)? - cpu_before;
        (cpu, spent) = (cpu.min(taken), spent + taken);
        if spent >= budget {
            break;
        }
    }
    Ok(Some(Cost { cpu, wall, peak_kilobytes: peak_kilobytes(command)? }))
}

fn succeeds_in_time(command: &mut Command) -> Result<bool> {
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    if child.wait_timeout(TIME_LIMIT)?.is_none() {
        child.kill()?;
    }
    Ok(child.wait()?.success())
}

/// A child's peak starts at its parent's, so it is read through a parent that is small.
fn peak_kilobytes(command: &Command) -> Result<u64> {
    let mut time = Tool::Peers.command("time")?;
    time.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let report = String::from_utf8_lossy(&time.output()?.stderr).into_owned();
    Ok(report.lines().last().context("time reports nothing")?.parse()?)
}
