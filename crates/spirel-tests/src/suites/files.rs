//! File tests: every `.ll` file under `tests/`, judged by its own comment lines (docs/testing.md).

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use fancy_regex::Regex;

use super::{Suite, test_name, test_path};
use crate::directives::Directives;
use crate::opencl::{Job, Program};
use crate::workbench::{Invocation, Workbench};
use crate::{spirv, vulkan};

const KEYS: &[&str] = &["ARGS", "FLAGS", "ERROR", "HAS", "LACKS", "IN", "OUT", "STDOUT", "RUNTIME"];

/// The folder for what drivers take and `spirv-val` does not. Only the compiler's listing is read.
const PREVIEWS: &str = "extensions/previews";

/// The length of the kernel's two buffers.
const BUFFER_WORDS: usize = 1024;

pub(super) fn add_to(suite: &mut Suite) -> Result<()> {
    for path in xtask::files_under(&test_path(""), &["ll"])? {
        suite.add(test_name(&path)?, move |bench| judge(bench, &path));
    }
    Ok(())
}

fn judge(bench: &Workbench, path: &Path) -> Result<()> {
    let bytes = fs::read(path)?;
    let text = String::from_utf8_lossy(&bytes);
    let directives = Directives::parse(&text, ";", KEYS)?;
    ensure_consistent(&directives)?;
    let invocation = if directives.has("ARGS") {
        Invocation::Own(directives.words("ARGS")?)
    } else {
        Invocation::Llc(directives.words("FLAGS")?)
    };
    if directives.has("ERROR") {
        return check_message(&directives, &bench.refusal(path, &invocation.for_binary())?);
    }
    if path.starts_with(test_path(PREVIEWS)) {
        ensure!(!directives.has("OUT"), "a preview is not run, so OUT would be passed over");
        let listing = bench.emit(path, &invocation.for_listing())?;
        return check_listing(&directives, str::from_utf8(&listing)?);
    }
    let module = bench.compile(path, &invocation)?;
    if directives.has("HAS") || directives.has("LACKS") {
        check_listing(&directives, &spirv::disassemble(&module)?)?;
    }
    if directives.has("OUT") && spirv::is_for_vulkan(&module) {
        check_shader_results(&directives, module)?;
    } else if directives.has("OUT") {
        check_results(&directives, &Program::Spirv(module))?;
    }
    Ok(())
}

/// Refuses a file with a directive that would be passed over.
fn ensure_consistent(directives: &Directives) -> Result<()> {
    for (first, second) in
        [("ARGS", "FLAGS"), ("ERROR", "HAS"), ("ERROR", "LACKS"), ("ERROR", "OUT")]
    {
        ensure!(!(directives.has(first) && directives.has(second)), "{first} excludes {second}");
    }
    for key in ["IN", "STDOUT", "RUNTIME"] {
        ensure!(!directives.has(key) || directives.has("OUT"), "{key} needs OUT");
    }
    Ok(())
}

fn check_message(directives: &Directives, message: &str) -> Result<()> {
    for pattern in directives.lines("ERROR") {
        ensure!(
            Regex::new(pattern)?.is_match(message)?,
            "ERROR: {pattern}\ndoes not match\n{message}"
        );
    }
    Ok(())
}

fn check_listing(directives: &Directives, listing: &str) -> Result<()> {
    for pattern in directives.lines("HAS") {
        ensure!(
            Regex::new(pattern)?.is_match(listing)?,
            "HAS: {pattern}\ndoes not match\n{listing}"
        );
    }
    for pattern in directives.lines("LACKS") {
        if let Some(found) = Regex::new(pattern)?.find(listing)? {
            bail!("LACKS: {pattern}\nmatches {:?} in\n{listing}", found.as_str());
        }
    }
    Ok(())
}

fn check_shader_results(directives: &Directives, module: Vec<u8>) -> Result<()> {
    for key in ["STDOUT", "RUNTIME"] {
        ensure!(!directives.has(key), "{key} is not for shaders");
    }
    let wanted = directives.numbers("OUT")?;
    let found = vulkan::Job::new(vec![module], directives.numbers("IN")?, wanted.len()).run()?;
    ensure!(found == wanted, "in hexadecimal:\n  found {found:x?}\n wanted {wanted:x?}");
    Ok(())
}

fn check_results(directives: &Directives, program: &Program) -> Result<()> {
    let (mut given, wanted) = (directives.numbers("IN")?, directives.numbers("OUT")?);
    ensure!(given.len().max(wanted.len()) <= BUFFER_WORDS, "a buffer holds {BUFFER_WORDS} words");
    given.resize(BUFFER_WORDS, 0);
    let mut job = Job::default();
    let (output, input) = (job.buffer(&[0u32; BUFFER_WORDS]), job.buffer(&given));
    job.launch("test", [output.into(), input.into()], &[1], &[1]);

    for runtime in directives.runtimes()? {
        let (name, outcome) = (runtime.name(), runtime.run(program, &job)?);
        let found = &outcome.read::<u32>(output)[..wanted.len()];
        ensure!(
            found == wanted,
            "on {name}, in hexadecimal:\n  found {found:x?}\n wanted {wanted:x?}"
        );
        for line in directives.lines("STDOUT") {
            let printed = &outcome.stdout;
            ensure!(
                printed.lines().any(|found| found == line),
                "{name} printed {printed:?}, not {line:?}"
            );
        }
    }
    Ok(())
}
