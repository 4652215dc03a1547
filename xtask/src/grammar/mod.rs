//! `cargo xtask grammar`: turns the Khronos JSON grammars into the tables of `spirel-spv`.
//!
//! `supplement.json` has the form of the core grammar. It holds what the packaged headers lack
//! so far: entries that `spirv-val` knows, Intel's previews that its compilers emit, and extensions
//! that no entry mentions. An entry here corrects one of the headers with the same number.

mod constants;
mod model;
mod tables;

use std::fs;

use anyhow::Result;
use xtask::tools::Tool;
use xtask::workspace_root;

use model::Grammar;

/// Rewrites the files under `crates/spirel-spv/src/grammar/generated`.
pub fn generate() -> Result<()> {
    let grammar = Grammar::load(&Tool::SpirvHeaders.prefix()?.join("include/spirv/unified1"))?;
    let folder = workspace_root().join("crates/spirel-spv/src/grammar/generated");
    let files = [
        ("constants.rs", "Named numbers", constants::write(&grammar)?),
        ("tables.rs", "Names, operands and requirements", tables::write(&grammar)?),
    ];
    for (file, job, body) in files {
        let heading = format!("//! {job} of the Khronos grammars. Made by `cargo xtask grammar`.");
        fs::write(folder.join(file), format!("{heading}\n\n{body}"))?;
    }
    Ok(())
}
