//! Brings a module into the form that Vulkan wants: logical pointers and structured control flow.

mod simplify;

use spirel_ir::Program;

use crate::fault::Result;
use crate::legalize;
use crate::report::Stopwatch;
use crate::target::Target;

pub fn run(program: &mut Program, target: &Target, clock: &mut Stopwatch) -> Result<()> {
    simplify::run(program, target)?;
    clock.lap("simplify");
    legalize::run(program, target)?;
    clock.lap("legalize");
    Ok(())
}
