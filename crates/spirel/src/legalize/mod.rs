//! Rewrites any valid IR into the part of it that the target has.

use spirel_ir::Program;

use crate::fault::Result;
use crate::target::Target;

pub fn run(_program: &mut Program, _target: &Target) -> Result<()> {
    Ok(())
}

pub fn tidy(_module: &spirel_ir::Module, body: &spirel_ir::Body) -> spirel_ir::Body {
    body.clone()
}
