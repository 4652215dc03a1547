//! The project's tests, printed, cut short and changed: each is refused cleanly or compiles to a
//! valid module (docs/testing.md).

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use spirel_mutate::Random;
use xtask::tools::Tool;

use super::{Suite, test_path};
use crate::workbench::Workbench;
use crate::{excuses, process, spirv};

/// How many changed inputs each file gives, as text and again as bitcode.
const DEFAULT_COUNT: u64 = 2;

pub(super) fn add_to(suite: &mut Suite) -> Result<()> {
    let count = env::var("SPIREL_MUTATIONS").map_or(Ok(DEFAULT_COUNT), |count| count.parse())?;
    suite.add("mutations/text".into(), move |bench| {
        for_each_source(&["ll"], |path| mutate(bench, path, &fs::read(path)?, count))
    });
    suite.add("mutations/bitcode".into(), move |bench| {
        for_each_source(&["ll", "bc"], |path| match as_bitcode(path)? {
            Some(bitcode) => mutate(bench, &path.with_extension("bc"), &bitcode, count),
            None => Ok(()),
        })
    });
    suite.add("mutations/round-trips".into(), |bench| {
        for_each_source(&["ll", "bc"], |path| round_trip(bench, &fs::read(path)?))
    });
    if let Some(corpus) = env::var_os("SPIREL_CORPUS") {
        suite.add("mutations/corpus".into(), move |bench| {
            let files = fs::read_dir(xtask::workspace_root().join(corpus))?;
            let files = files.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
            for_each(files, |path| judge(bench, &fs::read(path)?))
        });
    }
    Ok(())
}

fn for_each_source(extensions: &[&str], check: impl Fn(&Path) -> Result<()>) -> Result<()> {
    let of_readers = xtask::workspace_root().join("crates/spirel-read/tests");
    let mut files = xtask::files_under(&test_path(""), extensions)?;
    files.extend(xtask::files_under(&of_readers, extensions)?);
    // Each of the verifier's files is many modules, and all are invalid.
    files.retain(|file| !file.starts_with(of_readers.join("verifier")));
    for_each(files, check)
}

fn for_each(files: Vec<PathBuf>, check: impl Fn(&Path) -> Result<()>) -> Result<()> {
    let failure = |file: &PathBuf| Some(format!("{}: {:#}", file.display(), check(file).err()?));
    let failures = Vec::from_iter(files.iter().filter_map(failure));
    ensure!(!files.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

/// `None` for a text that this release of LLVM does not take.
fn as_bitcode(path: &Path) -> Result<Option<Vec<u8>>> {
    let source = fs::read(path)?;
    if spirel_mutate::is_bitcode(&source) {
        return Ok(Some(source));
    }
    let ended = process::attempt(&mut Tool::Llvm.command("llvm-as")?, &source)?;
    Ok(ended.status.success().then_some(ended.stdout))
}

/// The changes depend on the file's name alone, so a new test does not shift those of the others.
fn mutate(bench: &Workbench, path: &Path, source: &[u8], count: u64) -> Result<()> {
    let name = path.strip_prefix(xtask::workspace_root())?.display().to_string().replace('/', "-");
    let mut failures = Vec::new();
    for seed in 0..count {
        let mix = |state: u64, byte: u8| Random::new(state ^ u64::from(byte)).bits();
        let input = spirel_mutate::mutate(source, &Random::new(name.bytes().fold(seed << 8, mix)));
        let input = with_options_chosen(input, seed);
        if let Err(error) = judge(bench, &input) {
            let folder = xtask::workspace_root().join("target/mutations");
            let kept = folder.join(format!("{seed}-{name}"));
            fs::create_dir_all(folder)?;
            fs::write(&kept, input)?;
            failures.push(format!("{}: {error:#}", kept.display()));
        }
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

/// An input's length picks its options, and most changes keep the length. Padding varies it.
fn with_options_chosen(mut input: Vec<u8>, seed: u64) -> Vec<u8> {
    input.resize(input.len() + seed as usize % spirel_mutate::OPTIONS.len(), b' ');
    input
}

fn judge(bench: &Workbench, input: &[u8]) -> Result<()> {
    let options = spirel_mutate::options_for(input);
    let mut command = bench.capped_spirel();
    let ended = process::attempt(command.args(options.split(' ')).args(["-", "-o", "-"]), input)?;
    match ended.status.code() {
        Some(0) if excuses::declares_preview(&ended.stdout) => Ok(()),
        Some(0) => match spirv::validate(&ended.stdout) {
            Err(error) if excuses::is_about_continuation(&error.to_string()) => Ok(()),
            Err(error) if !excuses::is_spelled_out(&print(bench, input)?, &error.to_string()) => {
                bail!("{options}: {error}")
            }
            _ => Ok(()),
        },
        Some(1) if ended.stderr.starts_with("error") => Ok(()),
        _ => bail!("{options}: {}\n{}", ended.status, ended.stderr),
    }
}

fn print(bench: &Workbench, input: &[u8]) -> Result<String> {
    let text = process::output(bench.spirel().args(["--emit=llvm", "-", "-o", "-"]), input)?;
    Ok(String::from_utf8(text)?)
}

/// What is printed reads again, and prints the same but for the spellings of old input.
fn round_trip(bench: &Workbench, input: &[u8]) -> Result<()> {
    let first = match print(bench, input) {
        // A test of a refusal may be invalid IR.
        Err(_) if String::from_utf8_lossy(input).contains("; ERROR:") => return Ok(()),
        first => first?,
    };
    let second = print(bench, first.as_bytes())?;
    let (old, new) = match first.contains("%constant.0") {
        true => (print(bench, second.as_bytes())?, second),
        false => (first, second),
    };
    let difference = old.lines().zip(new.lines()).find(|(old, new)| old != new);
    ensure!(old == new, "the text changed: {difference:#?}");
    Ok(())
}
