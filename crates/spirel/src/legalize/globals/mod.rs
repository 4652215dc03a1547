//! Passes on the symbols of a module, and on the constants that refer to them.

pub(super) mod aliases;
mod cycles;
pub(super) mod flat;
mod flat_bodies;
mod holders;
mod openmp;
mod printf;
pub(super) mod spaces;
pub(super) mod startup;
pub(super) mod substitution;
pub(super) mod unused;
mod writes;

use foldhash::HashSet;
use spirel_ir::*;

/// The section of what is there for the compiler alone, and is not emitted.
const METADATA_SECTION: &[u8] = b"llvm.metadata";

/// Takes a global that nothing uses any more out of the output; its index stays valid.
fn retire(module: &mut Module, global: Global) {
    let data = &mut module.globals[global];
    *data = GlobalData {
        address_space: data.address_space,
        section: Some(METADATA_SECTION.into()),
        ..GlobalData::new(data.name.clone(), Type::I8, GlobalKind::Variable(Variable::default()))
    };
}

/// Whether a variable is data of the program, rather than a note to the compiler.
fn is_program_data(data: &GlobalData) -> bool {
    data.as_variable().is_some()
        && !data.name.starts_with(b"llvm.")
        && data.section.as_deref() != Some(METADATA_SECTION)
}

/// Calls `see` with each global in `constant`, but not in the parts that are `seen` already.
pub fn for_each_global(
    module: &Module,
    constant: Const,
    seen: &mut HashSet<Const>,
    see: &mut impl FnMut(Global),
) {
    match &module.constants[constant].kind {
        &ConstKind::Global(global) | &ConstKind::BlockAddress { function: global, .. } => {
            see(global)
        }
        kind if !kind.parts().is_empty() && seen.insert(constant) => {
            kind.parts().iter().for_each(|&part| for_each_global(module, part, seen, see));
        }
        _ => {}
    }
}
