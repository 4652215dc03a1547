//! Runs a child process under a time limit and keeps what it writes.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// Far longer than any child needs, even on a busy machine: reaching it means a hang.
const TIME_LIMIT: Duration = Duration::from_secs(180);

/// A process that has ended.
pub struct Finished {
    pub status: ExitStatus,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

/// Runs the command with `input` as its standard input. Any exit status is a result.
pub fn attempt(command: &mut Command, input: &[u8]) -> Result<Finished> {
    // Files, unlike pipes, never fill up while we wait.
    let [mut stdin, stdout, stderr] =
        [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        child.wait()?;
        bail!("{command:?} took over {TIME_LIMIT:?}");
    };
    let stderr = String::from_utf8_lossy(&contents(stderr)?).into_owned();
    Ok(Finished { status, stdout: contents(stdout)?, stderr })
}

/// Runs a command that has to succeed, and returns its standard output.
pub fn output(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let Finished { status, stdout, stderr } = attempt(command, input)?;
    ensure!(status.success(), "{command:?} ended with {status}\n{stderr}");
    Ok(stdout)
}

fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
