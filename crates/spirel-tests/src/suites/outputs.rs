//! Where the output goes: files that are replaced whole, links, devices, pipes and terminals.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use anyhow::{Result, ensure};
use nix::sys::signal::Signal;

use super::{Test, ensure_mentions};
use crate::process::{self, Finished};
use crate::workbench::{Invocation, Workbench};

const OLD: &[u8] = b"an earlier result";

pub(super) const TESTS: &[(&str, Test)] = &[
    ("failed-write-keeps-the-old-file", failed_write_keeps_the_old_file),
    ("signal-in-a-write-keeps-the-old-file", signal_in_a_write_keeps_the_old_file),
    ("links-stay-and-lead-to-the-result", links_stay_and_lead_to_the_result),
    ("private-file-stays-private", private_file_stays_private),
    ("devices-and-descriptors-are-written-in-place", devices_and_descriptors_are_written_in_place),
    ("closed-pipe-is-an-error", closed_pipe_is_an_error),
    ("terminal-gets-no-control-characters", terminal_gets_no_control_characters),
    ("input-is-not-overwritten", input_is_not_overwritten),
    ("other-inputs-are-not-overwritten", other_inputs_are_not_overwritten),
];

/// Writes `in.ll`, and returns the few kilobytes that it compiles to.
fn prepare(bench: &Workbench) -> Result<Vec<u8>> {
    let module = format!("@{} = addrspace(1) global i32 0", "name".repeat(1000));
    bench.compile(&bench.write("in.ll", module)?, &Invocation::PLAIN)
}

/// Runs a script in the scratch folder, with the compiler as `$0`.
fn shell(bench: &Workbench, script: &str) -> Result<Finished> {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(bench.spirel().get_program()).current_dir(bench.path(""));
    process::attempt(&mut shell, &[])
}

/// Tries each way to write with too little room, and checks that the folder stays as it was.
fn without_room(bench: &Workbench, setup: &str, check: fn(Finished) -> Result<()>) -> Result<()> {
    prepare(bench)?;
    fs::copy(bench.path("in.ll"), bench.path("other.ll"))?;
    let old = bench.write("in.spv", OLD)?;
    symlink("in.spv", bench.path("link.spv"))?;
    for arguments in ["in.ll", "in.ll -o new.spv", "in.ll -o link.spv", "in.ll other.ll -j2"] {
        check(shell(
            bench,
            &format!("{setup} ulimit -c 0; ulimit -f 1; exec \"$0\" {arguments}"),
        )?)?;
        ensure!(fs::read(&old)? == OLD, "{arguments} changed the old file");
        ensure!(fs::read_dir(bench.path(""))?.count() == 4, "{arguments} left a file");
    }
    Ok(())
}

/// A limit on the size of files fails a write halfway, as a full disk does.
fn failed_write_keeps_the_old_file(bench: &Workbench) -> Result<()> {
    without_room(bench, "trap '' XFSZ;", |ended| {
        ensure!(ended.status.code() == Some(1), "it ended with {}", ended.status);
        ensure_mentions(&ended.stderr, "cannot write")
    })
}

/// The limit's signal is the one that comes in the middle of a write every time.
fn signal_in_a_write_keeps_the_old_file(bench: &Workbench) -> Result<()> {
    without_room(bench, "", |Finished { status, .. }| {
        ensure!(status.signal() == Some(Signal::SIGXFSZ as i32), "it ended with {status}");
        Ok(())
    })
}

fn links_stay_and_lead_to_the_result(bench: &Workbench) -> Result<()> {
    let wanted = prepare(bench)?;
    fs::create_dir(bench.path("folder"))?;
    symlink("folder/second", bench.path("first"))?;
    symlink("result.spv", bench.path("folder/second"))?;
    // The links lead to nothing the first time, and to a file the second.
    for _ in 0..2 {
        process::output(bench.spirel().args(["in.ll", "-o", "first"]), &[])?;
        ensure!(fs::read(bench.path("folder/result.spv"))? == wanted, "the result is not there");
        ensure!(bench.path("first").is_symlink() && bench.path("folder/second").is_symlink());
        ensure!(fs::read_dir(bench.path("folder"))?.count() == 2, "a stray file is left");
        bench.write("folder/result.spv", OLD)?;
    }
    symlink("in.ll", bench.path("back.spv"))?;
    ensure_mentions(&shell(bench, "\"$0\" in.ll -o back.spv")?.stderr, "overwrite the input")?;
    symlink("ring", bench.path("ring"))?;
    ensure_mentions(&shell(bench, "\"$0\" in.ll -o ring")?.stderr, "symbolic links")
}

fn private_file_stays_private(bench: &Workbench) -> Result<()> {
    prepare(bench)?;
    let output = bench.write("in.spv", OLD)?;
    fs::set_permissions(&output, Permissions::from_mode(0o600))?;
    process::output(bench.spirel().arg("in.ll"), &[])?;
    ensure!(
        fs::read(&output)? != OLD && fs::metadata(output)?.permissions().mode() & 0o777 == 0o600
    );
    Ok(())
}

fn devices_and_descriptors_are_written_in_place(bench: &Workbench) -> Result<()> {
    let wanted = prepare(bench)?;
    for arguments in ["/dev/stdout", "/dev/stdout | cat", "/dev/fd/3 3>&1", "/dev/fd/1 | cat"] {
        let ended = shell(bench, &format!("\"$0\" in.ll -o {arguments}"))?;
        ensure!(ended.stdout == wanted, "-o {arguments} gave other bytes\n{}", ended.stderr);
    }
    let log = bench.write("log", OLD)?;
    shell(bench, "\"$0\" in.ll -o /dev/stdout >> log")?;
    ensure!(fs::read(log)? == [OLD, &wanted].concat(), "the output was not appended");
    ensure!(process::output(bench.spirel().args(["in.ll", "-o", "/dev/null"]), &[])?.is_empty());
    ensure_mentions(&shell(bench, "\"$0\" in.ll > /dev/full -o -")?.stderr, "No space left")
}

fn closed_pipe_is_an_error(bench: &Workbench) -> Result<()> {
    // More than a pipe holds, so the write cannot end before the reader has gone.
    bench.write(
        "in.ll",
        format!("@g = addrspace(1) global [50000 x i8] c\"{}\"", "n".repeat(50_000)),
    )?;
    let ended = shell(bench, "(\"$0\" in.ll -o -; echo \"status $?\" >&2) | true")?;
    ensure_mentions(&ended.stderr, "Broken pipe")?;
    ensure_mentions(&ended.stderr, "status 1")
}

fn terminal_gets_no_control_characters(bench: &Workbench) -> Result<()> {
    bench.write("in.ll", r#"@"a\07\C2\9Bz" = addrspace(1) global i32 0"#)?;
    for (emit, wanted) in [("spvasm", r#""a\07\C2\9Bz""#), ("spv", "cannot show a binary")] {
        let terminal = nix::pty::openpty(None, None)?;
        (bench.spirel().args(["in.ll", "-o", "-", "--emit", emit]))
            .stdout(terminal.slave.try_clone()?)
            .stderr(terminal.slave)
            .status()?;
        let mut shown = Vec::new();
        // A terminal that has been closed ends with an error.
        let _: io::Result<_> = File::from(terminal.master).read_to_end(&mut shown);
        ensure_mentions(&String::from_utf8(shown)?, wanted)?;
    }
    Ok(())
}

fn input_is_not_overwritten(bench: &Workbench) -> Result<()> {
    prepare(bench)?;
    let before = fs::read(bench.path("in.ll"))?;
    ensure_mentions(&shell(bench, "\"$0\" in.ll -o in.ll")?.stderr, "would overwrite")?;
    ensure_mentions(&shell(bench, "\"$0\" in.ll -o ./in.ll")?.stderr, "would overwrite")?;
    ensure!(fs::read(bench.path("in.ll"))? == before, "the input changed");
    Ok(())
}

fn other_inputs_are_not_overwritten(bench: &Workbench) -> Result<()> {
    let kept = bench.write("in.ll", OLD)?;
    bench.write("in.bc", "@g = addrspace(1) global i32 0")?;
    for arguments in ["in.ll in.bc", "./in.ll in.bc", "in.ll in.bc --out-dir ."] {
        let ended = shell(bench, &format!("\"$0\" --emit llvm {arguments}"))?;
        ensure_mentions(&ended.stderr, "which is an input or another output")?;
        ensure!(fs::read(&kept)? == OLD, "{arguments} changed the input");
    }
    Ok(())
}
