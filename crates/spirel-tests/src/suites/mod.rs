//! The list of all end-to-end tests. Each module adds those of one kind.

mod builtins;
mod c_api;
mod command_line;
mod corruptions;
mod debug_info;
mod dialects;
mod files;
mod generated;
mod graphs;
mod kernels;
mod limits;
mod linking;
mod messages;
mod mutations;
mod outputs;
mod overloads;
mod python;
mod rust;
mod shapes;
mod threads;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use libtest_mimic::Trial;

use crate::workbench::Workbench;

pub fn all(compiler: &Path) -> Result<Vec<Trial>> {
    let mut suite = Suite { compiler, trials: Vec::new() };
    // The slowest come first, so that no thread is left with a long one at the end.
    python::add_to(&mut suite);
    generated::add_to(&mut suite)?;
    builtins::add_to(&mut suite)?;
    graphs::add_to(&mut suite)?;
    c_api::add_to(&mut suite);
    kernels::add_to(&mut suite);
    debug_info::add_to(&mut suite);
    threads::add_to(&mut suite);
    limits::add_to(&mut suite);
    linking::add_to(&mut suite);
    mutations::add_to(&mut suite)?;
    corruptions::add_to(&mut suite);
    overloads::add_to(&mut suite);
    shapes::add_to(&mut suite);
    rust::add_to(&mut suite);
    files::add_to(&mut suite)?;
    suite.add_each("command-line", command_line::TESTS);
    suite.add_each("dialects", dialects::TESTS);
    suite.add_each("messages", messages::TESTS);
    suite.add_each("outputs", outputs::TESTS);
    Ok(suite.trials)
}

type Test = fn(&Workbench) -> Result<()>;

struct Suite<'a> {
    compiler: &'a Path,
    trials: Vec<Trial>,
}

impl Suite<'_> {
    fn add(&mut self, name: String, test: impl FnOnce(&Workbench) -> Result<()> + Send + 'static) {
        let compiler = self.compiler.to_owned();
        self.trials.push(Trial::test(name, move || {
            let result = Workbench::new(&compiler).and_then(|bench| test(&bench));
            result.map_err(|error| format!("{error:#}").into())
        }));
    }

    fn add_each(&mut self, group: &str, tests: &[(&str, Test)]) {
        tests.iter().for_each(|&(name, test)| self.add(format!("{group}/{name}"), test));
    }

    /// A test that only an optimized build is fast enough for. It takes `--include-ignored`.
    fn add_for_release(
        &mut self,
        name: String,
        test: impl FnOnce(&Workbench) -> Result<()> + Send + 'static,
    ) {
        self.add(name, test);
        let added = self.trials.pop().map(|trial| trial.with_ignored_flag(true));
        self.trials.extend(added);
    }
}

/// A path under `tests/`.
fn test_path(relative: impl AsRef<Path>) -> PathBuf {
    xtask::workspace_root().join("tests").join(relative)
}

/// A test file's path under `tests/`, without its extension.
fn test_name(path: &Path) -> Result<String> {
    Ok(path.strip_prefix(test_path(""))?.with_extension("").display().to_string())
}

fn ensure_mentions(message: &str, wanted: &str) -> Result<()> {
    ensure!(message.contains(wanted), "the message lacks {wanted:?}:\n{message}");
    Ok(())
}

/// Fails with the first element that differs.
fn ensure_equal<T: PartialEq + std::fmt::Debug>(found: &[T], wanted: &[T]) -> Result<()> {
    ensure!(found.len() == wanted.len(), "{} elements, not {}", found.len(), wanted.len());
    match found.iter().zip(wanted).position(|(found, wanted)| found != wanted) {
        Some(index) => bail!("element {index} is {:?}, not {:?}", found[index], wanted[index]),
        None => Ok(()),
    }
}
