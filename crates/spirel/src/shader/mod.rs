//! Brings a module into the form that Vulkan wants: logical pointers and structured control flow.
//!
//! The stages are [`simplify`], the legalizer, [`pointers`] and [`structurize`]. The other modules
//! here are what those share.

mod bundles;
mod bytes;
mod dominance;
mod evaluate;
pub mod layout;
mod pointers;
mod promote;
mod simplify;
mod structurize;
mod sweep;
mod transplant;

use spirel_ir::{Program, Threads};

pub use self::dominance::DominatorTree;
pub use self::structurize::{Construct, Loops, Structure};
use crate::fault::Result;
use crate::legalize;
use crate::report::Stopwatch;
use crate::target::Target;

/// Returns the structure of each body.
pub fn run(
    program: &mut Program,
    target: &Target,
    threads: &Threads,
    clock: &mut Stopwatch,
) -> Result<Vec<Structure>> {
    let bindings = pointers::Bindings::stated(program);
    legalize::resolve_aliases(program)?;
    simplify::run(program, target)?;
    clock.lap("simplify");
    legalize::run(program, target, threads)?;
    clock.lap("legalize");
    pointers::run(program, bindings)?;
    clock.lap("logical pointers");
    let structures = structurize::run(program)?;
    clock.lap("structurize");
    Ok(structures)
}
