//! Brings a module into the form that Vulkan wants: logical pointers and structured control flow.

mod simplify;
mod structurize;

use spirel_ir::Program;

pub use self::structurize::{Construct, Structure};
use crate::fault::Result;
use crate::legalize;
use crate::report::Stopwatch;
use crate::target::Target;

/// Returns the structure of each body.
pub fn run(
    program: &mut Program,
    target: &Target,
    clock: &mut Stopwatch,
) -> Result<Vec<Structure>> {
    simplify::run(program, target)?;
    clock.lap("simplify");
    legalize::run(program, target)?;
    clock.lap("legalize");
    let structures = structurize::run(program)?;
    clock.lap("structurize");
    Ok(structures)
}
