//! Changed inputs are refused cleanly or compile to valid modules (docs/testing.md).

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail, ensure};

use super::{Suite, test_path};
use crate::workbench::Workbench;
use crate::{process, random, spirv};

const DEFAULT_COUNT: u64 = 300;

/// Spellings that can stand for one another. Replacing one throughout a file often leaves it valid.
const FAMILIES: &[&[&str]] = &[
    &["i1", "i4", "i8", "i16", "i24", "i32", "i64", "i65", "i128", "b32"],
    &["half", "bfloat", "float", "double", "fp128"],
    &["<1", "<2", "<3", "<4", "<5", "<16", "<33"],
    &["[0", "[1", "[2", "[3", "[4", "[70000"],
    &["addrspace(0", "addrspace(1", "addrspace(2", "addrspace(3", "addrspace(4", "addrspace(9"],
    &["0", "1", "-1", "2", "4", "8", "64", "undef", "poison", "null", "zeroinitializer"],
    &["add", "sub", "mul", "udiv", "srem", "shl", "ashr", "and", "xor"],
    &["internal", "private", "external", "weak", "linkonce_odr", "available_externally"],
    &["monotonic", "acquire", "release", "acq_rel", "seq_cst"],
    &["spir_func", "spir_kernel"],
    &["global", "constant"],
];

const OPTIONS: &[&[&str]] = &[
    &[],
    &[],
    &["--ext=all"],
    &["--flat"],
    &["--max-version=1.6"],
    &["--debug-info=nonsemantic-100"],
];

/// The tests of these topics spell out SPIR-V themselves, so a change to them can ask for an invalid module.
const SPELLED_OUT: [&str; 5] = ["__spirv_", "!spirv.", "target(\"", "llvm.spv.", "@_Z"];

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("mutations/text".into(), |bench| {
        run(bench, xtask::files_under(&test_path(""), &["ll"])?, mutate_text)
    });
    suite.add("mutations/bitcode".into(), |bench| {
        run(
            bench,
            xtask::files_under(&xtask::workspace_root().join("crates/spirel-read/tests"), &["bc"])?,
            mutate_bitcode,
        )
    });
}

/// Gives a number below its argument.
type Dice<'a> = &'a mut dyn FnMut(usize) -> usize;

fn run(
    bench: &Workbench,
    sources: Vec<PathBuf>,
    mutate: fn(Vec<u8>, Dice) -> Vec<u8>,
) -> Result<()> {
    let count = env::var("SPIREL_MUTATIONS").map_or(Ok(DEFAULT_COUNT), |count| count.parse())?;
    let mut failures = Vec::new();
    for seed in 0..count {
        let mut words = random::words(seed);
        let mut dice = |bound: usize| words.next().unwrap_or(0) as usize % bound.max(1);
        let source = &sources[dice(sources.len())];
        let (options, input) = (OPTIONS[dice(OPTIONS.len())], mutate(fs::read(source)?, &mut dice));
        if let Err(error) = judge(bench, &input, options) {
            let kept = keep(source, seed, &input)?;
            failures.push(format!("{} {}: {error:#}", kept.display(), options.join(" ")));
        }
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn keep(source: &Path, seed: u64, input: &[u8]) -> Result<PathBuf> {
    let folder = xtask::workspace_root().join("target/mutations");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{seed}-{}", source.file_name().unwrap_or_default().display()));
    fs::write(&path, input)?;
    Ok(path)
}

fn judge(bench: &Workbench, input: &[u8], options: &[&str]) -> Result<()> {
    let ended = process::attempt(bench.spirel().args(options).args(["-", "-o", "-"]), input)?;
    let is_spelled_out = || {
        let text = bench.emit(&bench.write("input", input)?, &["--emit=llvm"])?;
        anyhow::Ok(SPELLED_OUT.iter().any(|mark| String::from_utf8_lossy(&text).contains(mark)))
    };
    match ended.status.code() {
        Some(0) => spirv::validate(&ended.stdout)
            .or_else(|error| if is_spelled_out()? { Ok(()) } else { Err(error) }),
        Some(1) if ended.stderr.starts_with("error") => Ok(()),
        _ => bail!("{}\n{}", ended.status, ended.stderr),
    }
}

fn mutate_text(source: Vec<u8>, dice: Dice) -> Vec<u8> {
    let source = String::from_utf8_lossy(&source);
    let code: String = source.split_inclusive('\n').filter(|line| !line.starts_with(';')).collect();
    let is_separator = |c: char| c.is_whitespace() || ",)]>}".contains(c);
    let mut pieces: Vec<&str> = code
        .split_inclusive(is_separator)
        .flat_map(|piece| {
            <[_; 2]>::from(piece.split_at(piece.trim_end_matches(is_separator).len()))
        })
        .collect();
    for _ in 0..=dice(2) {
        let family_of = |piece: &str| FAMILIES.iter().find(|family| family.contains(&piece));
        let known: Vec<_> =
            (0..pieces.len()).filter_map(|at| Some((at, family_of(pieces[at])?))).collect();
        let Some(&(at, family)) = known.get(dice(known.len())) else { break };
        let (old, new) = (pieces[at], family[dice(family.len())]);
        match dice(10) {
            0 => pieces.truncate(at),
            1..=3 => pieces[at] = new,
            _ => pieces.iter_mut().filter(|piece| **piece == old).for_each(|piece| *piece = new),
        }
    }
    pieces.concat().into_bytes()
}

fn mutate_bitcode(mut bytes: Vec<u8>, dice: Dice) -> Vec<u8> {
    let at = dice(bytes.len());
    match dice(10) {
        0 => bytes.truncate(at),
        _ => bytes[at] ^= 1 << dice(8),
    }
    bytes
}
