//! Kernels: those that the options name, and those that are called, which SPIR-V forbids.

use spirel_ir::*;

use super::{set_convention, wrappers};
use crate::ErrorKind;
use crate::fault::{Fault, Result};
use crate::target::Target;

/// Makes kernels of the functions that the options name.
pub(in crate::legalize) fn promote(program: &mut Program, target: &Target) -> Result<()> {
    let Program { module, bodies } = program;
    for name in &target.options.kernels {
        let function = bodies
            .iter()
            .map(|body| body.function)
            .find(|&function| module.globals[function].name == name);
        let function = function.ok_or_else(|| {
            Fault::new(
                ErrorKind::Options,
                format!("the module defines no function `{name}` to make a kernel of"),
            )
            .help("give the function's symbol; in Rust, mark it `#[unsafe(no_mangle)]`")
        })?;
        let signature = module.signature_of(function);
        if signature.result != Type::VOID || signature.variadic {
            let message =
                format!("`{name}` cannot be a kernel, which has fixed parameters and no result");
            return Err(Fault::new(ErrorKind::Options, message).in_global(function));
        }
        let data = &mut module.globals[function];
        data.linkage = Linkage::External;
        set_convention(data, Convention::SPIR_KERNEL);
    }
    Ok(())
}

/// Leaves each of these as an internal function, behind a new kernel that calls it.
pub(in crate::legalize) fn split(program: &mut Program, called: &[Global]) {
    if !called.is_empty() {
        wrappers::hide_behind_wrappers(program, called);
    }
}
