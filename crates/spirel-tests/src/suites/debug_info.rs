//! A kernel built with `-g` has the same code as without, and runs, in every form of debug information.

use anyhow::{Result, ensure};
use xtask::opencl_c::{self, Optimization};

use super::{Suite, ensure_equal, kernels, test_path};
use crate::opencl::Program;
use crate::workbench::{Invocation, Workbench};
use crate::{process, spirv};

/// Each with something that only it writes.
const FORMS: [(&str, &str); 4] = [
    ("lines", "OpLine"),
    ("opencl-100", "OpenCL.DebugInfo.100"),
    ("nonsemantic-100", "NonSemantic.Shader.DebugInfo.100"),
    ("nonsemantic-200", "NonSemantic.Shader.DebugInfo.200"),
];

pub(super) fn add_to(suite: &mut Suite) {
    for (form, mark) in FORMS {
        for optimization in Optimization::ALL {
            suite.add(format!("debug-info/kernel/{form}/{optimization:?}"), move |bench| {
                check(bench, form, mark, optimization)
            });
        }
    }
}

fn check(bench: &Workbench, form: &str, mark: &str, optimization: Optimization) -> Result<()> {
    let source = test_path("opencl/matrix-product.cl");
    let bitcode =
        process::output(opencl_c::clang(&source, optimization)?.args(["-g", "-o", "-"]), &[])?;
    let described = bench.compile(
        &bench.write("described.bc", bitcode)?,
        &Invocation::Own(vec![format!("--debug-info={form}")]),
    )?;
    let listing = spirv::disassemble(&described)?;
    ensure!(listing.contains(mark), "there is no {mark} in\n{listing}");
    let plain = spirv::disassemble(&bench.compile_opencl(&source, optimization, &[])?)?;
    ensure_equal(&code(&listing), &code(&plain))?;
    kernels::matrix_product().ensure_solved_by(&Program::Spirv(described))
}

/// The opcodes in the functions, without those that describe.
fn code(listing: &str) -> Vec<&str> {
    let lines = listing
        .lines()
        .skip_while(|line| !line.contains("OpFunction "))
        .filter(|line| !line.contains("OpExtInst %void"));
    let opcodes = lines.filter_map(|line| line.split(' ').find(|word| word.starts_with("Op")));
    opcodes.filter(|opcode| !opcode.ends_with("Line")).collect()
}
