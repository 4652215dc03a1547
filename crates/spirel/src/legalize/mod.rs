//! Rewrites any valid IR into the part of it that the target has.

mod handles;
mod types;

use spirel_ir::Program;

use crate::fault::Result;
use crate::target::Target;

pub fn run(program: &mut Program, target: &Target) -> Result<()> {
    handles::run(program)?;
    types::run(program, target)
}

pub fn tidy(_module: &spirel_ir::Module, body: &spirel_ir::Body) -> spirel_ir::Body {
    body.clone()
}
