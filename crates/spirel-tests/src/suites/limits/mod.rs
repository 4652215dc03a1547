//! Small inputs that claim much, and inputs at each limit (docs/limits.md). All run under the caps.

mod growth;
mod input;
mod output;

use std::fs::File;

use anyhow::{Context, Result, bail, ensure};
use spirel_mutate::bitstream::{self, Item};
use xtask::tools::Tool;

use super::Suite;
use crate::workbench::Workbench;
use crate::{process, spirv};

enum Outcome {
    Valid,
    /// `spirv-val` would walk every copy of a shared part, so is not asked.
    Compiled,
    /// With this in the message.
    Refused(&'static str),
}

/// How the text reaches the compiler.
#[derive(Clone, Copy)]
enum Route {
    Text,
    /// Through `llvm-as`.
    Bitcode,
    /// The same, with the constants made to [share their parts](share_parts).
    Shared,
}

struct Case {
    name: &'static str,
    text: fn() -> String,
    outcome: Outcome,
    route: Route,
    options: &'static [&'static str],
    /// Whether only an optimized build is within the caps.
    is_heavy: bool,
}

const fn case(name: &'static str, text: fn() -> String, outcome: Outcome) -> Case {
    Case { name, text, outcome, route: Route::Text, options: &[], is_heavy: false }
}

impl Case {
    const fn through(self, route: Route) -> Self {
        Self { route, ..self }
    }

    const fn with(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    const fn heavy(self) -> Self {
        Self { is_heavy: true, ..self }
    }

    fn run(&self, bench: &Workbench) -> Result<()> {
        let text = (self.text)().into_bytes();
        let assemble = || process::output(&mut Tool::Llvm.command("llvm-as")?, &text);
        let input = match self.route {
            Route::Text => text,
            Route::Bitcode => assemble()?,
            Route::Shared => share_parts(&assemble()?)?,
        };
        let mut command = bench.capped_spirel();
        let ended = process::attempt(command.args(self.options).args(["-", "-o", "-"]), &input)?;
        match (&self.outcome, ended.status.code()) {
            (Outcome::Valid, Some(0)) => spirv::validate(&ended.stdout),
            (Outcome::Compiled, Some(0)) => spirv::version(&ended.stdout).map(drop),
            (Outcome::Refused(message), Some(1)) if ended.stderr.contains(message) => Ok(()),
            _ => bail!("{}\n{:.1000}", ended.status, ended.stderr),
        }
    }
}

pub(super) fn add_to(suite: &mut Suite) {
    for case in [input::CASES, growth::CASES, output::CASES].into_iter().flatten() {
        let name = format!("limits/{}", case.name);
        match case.is_heavy {
            true => suite.add_for_release(name, |bench| case.run(bench)),
            false => suite.add(name, |bench| case.run(bench)),
        }
    }
    suite.add("limits/file-of-4-gib".into(), |bench| {
        File::create(bench.path("holes.ll"))?.set_len(1 << 32)?;
        let ended = process::attempt(bench.capped_spirel().arg("holes.ll"), &[])?;
        ensure!(ended.stderr.contains("it has 4 GiB or more"), "{}", ended.stderr);
        Ok(())
    });
}

/// Gives each aggregate constant the one of the next smaller type for all its members. The result
/// doubles at each level, which no text of that size can.
fn share_parts(bitcode: &[u8]) -> Result<Vec<u8>> {
    const MODULE: u64 = 8;
    const SYMBOLS: [u64; 2] = [7, 8];
    const CONSTANTS: u64 = 11;
    const SET_TYPE: u64 = 1;
    const AGGREGATE: u64 = 7;
    let mut blocks = bitstream::read(bitcode).context("`llvm-as` wrote no bitcode")?;
    let mut number = 0;
    bitstream::for_each_block(&mut blocks, &mut |block, items| {
        let (mut ty, mut aggregates) = (0, Vec::new());
        for item in items {
            let Item::Record { code, operands, .. } = item else { continue };
            match (block, *code) {
                (MODULE, code) => number += u64::from(SYMBOLS.contains(&code)),
                (CONSTANTS, SET_TYPE) => ty = operands[0],
                (CONSTANTS, code) => {
                    aggregates.extend((code == AGGREGATE).then_some((ty, number, operands)));
                    number += 1;
                }
                _ => {}
            }
        }
        aggregates.sort();
        for level in 1..aggregates.len() {
            let smaller = aggregates[level - 1].1;
            aggregates[level].2.fill(smaller);
        }
    });
    Ok(bitstream::write(&blocks))
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(", ")
}

/// `inner` within `depth` pairs of brackets.
fn nest(depth: usize, open: &str, inner: &str, close: &str) -> String {
    [&open.repeat(depth), inner, &close.repeat(depth)].concat()
}

/// Types `%t0` to `%t{levels}`, each of which has two of the one before.
fn doubled_types(leaf: &str, levels: usize) -> String {
    let doubled =
        lines(levels, |level| format!("%t{} = type {{ %t{level}, %t{level} }}", level + 1));
    format!("%t0 = type {{ {leaf} }}\n{doubled}")
}

/// The body has the pointers `%out` and `%in`, whose type is spelled `PTR`, and the `i32` `%n`.
fn kernel(definitions: &str, body: &str) -> String {
    let text = format!(
        "target triple = \"spirv64\"
{definitions}
define spir_kernel void @test(PTR %out, PTR %in, i32 %n) {{
{body}
  ret void
}}
"
    );
    text.replace("PTR", "ptr addrspace(1)")
}

/// Like [`kernel`], with two storage buffers.
fn shader(definitions: &str, body: &str) -> String {
    let buffer = r#"target("spirv.VulkanBuffer", [0 x i32], 12, 1)"#;
    let pointers = lines(2, |binding| {
        let name = ["out", "in"][binding];
        format!(
            "  %{name}.handle = call {buffer} @llvm.spv.resource.handlefrombinding(i32 0, i32 {binding}, i32 1, i32 0, ptr null)
  %{name} = call PTR @llvm.spv.resource.getpointer({buffer} %{name}.handle, i32 0)"
        )
    });
    let text = format!(
        r#"target triple = "spirv1.6-vulkan1.3-compute"
{definitions}
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
{pointers}  %n = load i32, PTR %in
{body}
  ret void
}}
"#
    );
    text.replace("PTR", "ptr addrspace(11)")
}

/// Instructions that move a `ty` from `%in` to `%out`.
fn copy(ty: &str) -> String {
    format!("  %value = load {ty}, PTR %in\n  store {ty} %value, PTR %out")
}
