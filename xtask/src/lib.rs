//! What the development tasks share with the tests: outside programs, builds and generated modules.

pub mod c_library;
pub mod opencl_c;
pub mod peers;
pub mod python_package;
pub mod shapes;
pub mod tools;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
pub use nix::sys::resource::UsageWho;
use nix::sys::resource::getrusage;
use nix::sys::time::TimeValLike;
use walkdir::WalkDir;

/// The root of the checkout.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

/// Runs a command to its end, with its output going where ours goes.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed with {status}");
    Ok(())
}

/// Runs a command that has to succeed, and returns what it prints.
pub fn output(command: &mut Command) -> Result<String> {
    let ended = command.output().with_context(|| format!("cannot start {command:?}"))?;
    let complaint = String::from_utf8_lossy(&ended.stderr);
    ensure!(ended.status.success(), "{command:?} failed with {}\n{complaint}", ended.status);
    Ok(String::from_utf8(ended.stdout)?)
}

/// Cargo, in the root of the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace_root());
    cargo
}

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    /// The option that selects it, for Cargo and for maturin.
    fn option(self) -> &'static str {
        match self {
            Profile::Debug => "--profile=dev",
            Profile::Release => "--profile=release",
        }
    }
}

/// Builds the one target that Cargo's `selection` names, and returns its files.
pub fn build(selection: &[&str], profile: Profile) -> Result<Vec<PathBuf>> {
    let mut cargo = cargo();
    cargo.args(["build", "--message-format=json-render-diagnostics", profile.option()]);
    let messages = output(cargo.args(selection).stderr(Stdio::inherit()))?;
    let messages = messages.lines().flat_map(serde_json::from_str::<serde_json::Value>);
    let last = messages.rev().find(|message| message["reason"] == "compiler-artifact");
    Ok(serde_json::from_value(last.context("Cargo built nothing")?["filenames"].take())?)
}

/// The time that this process, or all its ended children, have run for.
pub fn cpu_time(who: UsageWho) -> Result<Duration> {
    let usage = getrusage(who)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(microseconds.try_into()?))
}

/// The files at or under `root` with one of these extensions, in order, outside hidden folders.
pub fn files_under(root: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref())));
    Ok(paths)
}
