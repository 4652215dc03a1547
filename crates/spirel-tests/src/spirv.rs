//! SPIRV-Tools' programs, as functions on the bytes of a module.

use std::fs;

use anyhow::{Context, Result, bail};
use xtask::tools::Tool;

use crate::process;

const HEADER_BYTES: usize = 20;

/// Fails with the validator's message unless the module is valid: for Vulkan, if it is a shader.
pub fn validate(module: &[u8]) -> Result<()> {
    let environment = match version(module)? {
        (_, ..=3) => "vulkan1.1",
        (_, ..=5) => "vulkan1.2",
        _ => "vulkan1.3",
    };
    let for_vulkan = ["--target-env", environment, "--scalar-block-layout"];
    filter("spirv-val", if is_for_vulkan(module) { &for_vulkan } else { &[] }, module).map(drop)
}

/// Whether the module is a shader that a driver can load, which a library is not.
pub fn is_for_vulkan(module: &[u8]) -> bool {
    const OP_CAPABILITY: u32 = 2 << 16 | 17;
    const SHADER: u32 = 1;
    const LINKAGE: u32 = 5;
    let words: Vec<u32> = bytemuck::pod_collect_to_vec(module.get(HEADER_BYTES..).unwrap_or(&[]));
    let capabilities = || words.chunks_exact(2).take_while(|pair| pair[0] == OP_CAPABILITY);
    let has = |capability| capabilities().any(|pair| pair[1] == capability);
    has(SHADER) && !has(LINKAGE)
}

/// The module as `spirv-dis --no-indent` lists it.
pub fn disassemble(module: &[u8]) -> Result<String> {
    Ok(String::from_utf8_lossy(&filter("spirv-dis", &["--no-indent"], module)?).into_owned())
}

/// The major and minor version in the module's header.
pub fn version(module: &[u8]) -> Result<(u8, u8)> {
    let header = module.first_chunk::<HEADER_BYTES>().context("the module has no header")?;
    Ok((header[6], header[5]))
}

/// Fails unless `listing` assembles to the instructions of `module`, however it names their ids.
pub fn ensure_listing_of(module: &[u8], listing: &[u8]) -> Result<()> {
    let (major, minor) = version(module)?;
    let environment = format!("--target-env=spv{major}.{minor}");
    // The assembler numbers ids in the order it meets them, so both sides go through it.
    let assemble = |text| filter("spirv-as", &[&environment, "-o", "-"], text);
    let reference = filter("spirv-dis", &["--raw-id"], module)?;
    let (wanted, found) = (assemble(&reference)?, assemble(listing)?);
    if wanted != found {
        let (wanted, found) = (disassemble(&wanted)?, disassemble(&found)?);
        let difference = wanted.lines().zip(found.lines()).find(|(left, right)| left != right);
        bail!("the binary and the listing differ: {difference:?}");
    }
    Ok(())
}

/// Joins modules with `spirv-link`, given no option that would make it more lenient.
pub fn link(modules: &[Vec<u8>]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let mut linker = Tool::SpirvTools.command("spirv-link")?;
    for (index, module) in modules.iter().enumerate() {
        let path = folder.path().join(format!("{index}.spv"));
        fs::write(&path, module)?;
        linker.arg(path);
    }
    process::output(linker.args(["-o", "-"]), &[])
}

fn filter(program: &str, options: &[&str], input: &[u8]) -> Result<Vec<u8>> {
    process::output(Tool::SpirvTools.command(program)?.args(options).arg("-"), input)
}
