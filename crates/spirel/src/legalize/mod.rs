//! Rewrites any valid IR into the part of it that the target has.
//!
//! Operations come first, and are expanded into plain instructions on whatever types are natural.
//! The last pass then removes the types that the target lacks. A body with nothing illegal in it
//! is read once, by the [`survey`], and never rebuilt.

mod atomics;
mod cache_controls;
mod expand;
mod expander;
mod freezes;
mod functions;
mod globals;
mod handles;
mod intrinsics;
mod memory;
mod predicates;
mod survey;
mod tidy;
mod types;

use spirel_ir::{Program, Threads};

pub use self::atomics::{Update, plain_update};
pub use self::expand::BundleOwners;
pub use self::functions::stack::Slots;
use self::functions::{kernels, traps, varargs};
pub use self::globals::aliases::resolve as resolve_aliases;
pub use self::globals::for_each_global;
use self::globals::{flat, spaces, startup, unused};
use self::survey::Survey;
pub use self::tidy::tidy;
pub use self::types::bits::{self, Folding};
use crate::fault::Result;
use crate::target::{Target, Vendor};

pub fn run(program: &mut Program, target: &Target, threads: &Threads) -> Result<()> {
    handles::run(program)?;
    resolve_aliases(program)?;
    kernels::promote(program, target)?;
    startup::add_kernels(program, target)?;

    let mut survey = Survey::of(program, target, threads);
    varargs::add_buffer_parameters(&mut program.module, &survey);
    expand::run(program, target, &mut survey)?;
    kernels::split(program, &survey.called_kernels);
    if survey.has_trap {
        traps::return_through_callers(program, target);
    }
    if target.has_addresses() {
        spaces::run(program, target, survey.has_constant_cast);
    }
    if target.is_retargeted {
        unused::remove(program, target);
    }
    if target.has_addresses() {
        flat::run(program, target, &survey);
    }
    types::run(program, target, threads)?;
    if target.imports_intrinsics() {
        intrinsics::imports::declare(program, target);
    }
    cache_controls::run(program);
    if target.vendor == Vendor::Amd {
        predicates::number(program);
    }
    Ok(())
}
