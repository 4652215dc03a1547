//! What the compiler adds to a module must not keep it from being linked with another.

use anyhow::{Result, ensure};

use super::Suite;
use crate::spirv;
use crate::workbench::{Invocation, Workbench};

pub(super) fn add_to(suite: &mut Suite) {
    suite.add("linking/constructors-and-destructors".into(), constructors_and_destructors);
}

fn constructors_and_destructors(bench: &Workbench) -> Result<()> {
    let compile = |variable: &str| {
        let hooks = "[1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @set, ptr null }]";
        let module = format!(
            "@{variable} = addrspace(1) global i32 0
@llvm.global_ctors = appending global {hooks}
@llvm.global_dtors = appending global {hooks}
define internal spir_func void @set() {{
  store i32 1, ptr addrspace(1) @{variable}
  ret void
}}"
        );
        bench.compile(&bench.write("in.ll", module)?, &Invocation::PLAIN)
    };
    let linked = spirv::link(&[compile("first")?, compile("second")?])?;
    spirv::validate(&linked)?;
    let listing = spirv::disassemble(&linked)?;
    for mode in ["Initializer", "Finalizer"] {
        ensure!(listing.matches(mode).count() == 2, "expected two of {mode}:\n{listing}");
    }
    Ok(())
}
