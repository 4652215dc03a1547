//! Makes unoptimized shaders look like optimized ones.
//!
//! Unoptimized HLSL keeps everything in memory, down to resource handles and their binding numbers,
//! and passes it from function to function by address. Vulkan can express none of that. So every
//! call is inlined, and variables become values wherever each access to them is at a known offset.
//! Promoting one variable can uncover the accesses to another, whose address it held, so the
//! passes repeat until no variable is left to promote.

mod copies;
mod exports;
mod fold;
mod fresh;
mod handle_uses;
mod inline;
mod objects;
mod roots;
mod slots;
mod split;
mod structured;

use spirel_ir::{Body, EntitySet, Global, Module, Op, Program};

use self::fresh::FreshSlots;
use self::handle_uses::HandleUses;
use self::roots::{Roots, is_entry_point};
use super::{promote, sweep};
use crate::fault::{Fault, Result};
use crate::target::Target;

/// Each round follows one more level of pointers to pointers. What is left stays in memory.
const MAX_ROUNDS: usize = 32;

/// What promotion may spend on any function. It is large, since handles must be promoted.
const PROMOTION_BUDGET: usize = 1 << 20;

pub fn run(program: &mut Program, target: &Target) -> Result<()> {
    structured::run(program)?;
    let roots = Roots::find(program, target);
    let fresh = FreshSlots::find(program);
    inline::run(program, &roots)?;
    let Program { module, bodies } = &mut *program;
    bodies.iter().try_for_each(refuse_host_flow)?;
    if roots.has_static_handles {
        settle_static_handles(module, bodies, &fresh)?;
    }
    let private = roots::private_variables(module, bodies);
    for body in bodies {
        simplify(module, body, private.of(module, body.function), &fresh)?;
    }
    roots::drop_unused_functions(program)
}

/// Has each exported function set the handles in the static variables that it uses.
fn settle_static_handles(module: &Module, bodies: &mut [Body], fresh: &FreshSlots) -> Result<()> {
    let (cbuffers, mut uses) = (roots::cbuffers(module), HandleUses::default());
    for body in bodies.iter_mut().filter(|body| !is_entry_point(module, body.function)) {
        exports::isolate_constructors(module, body, &cbuffers)?;
        simplify(module, body, &EntitySet::new(), fresh)?;
        exports::drop_constructor_effects(module, body, &fresh.in_body(module, body));
        uses.add(module, body)?;
    }
    uses.check()
}

fn refuse_host_flow(body: &Body) -> Result<()> {
    match body.iter().find(|(_, data)| matches!(data.op, Op::Host { .. })) {
        Some((inst, _)) => {
            Err(Fault::unsupported("a shader has no exceptions or computed jumps").at(body, inst))
        }
        None => Ok(()),
    }
}

/// `private` has the globals that start afresh whenever `body` does.
fn simplify(
    module: &Module,
    body: &mut Body,
    private: &EntitySet<Global>,
    fresh: &FreshSlots,
) -> Result<()> {
    clean(module, body, fresh);
    for _ in 0..MAX_ROUNDS {
        let mut has_changed = promote::run(module, body, PROMOTION_BUDGET);
        if has_changed {
            clean(module, body, fresh);
        }
        if split::run(module, body, private)? {
            has_changed = true;
            clean(module, body, fresh);
        }
        if !has_changed {
            break;
        }
    }
    Ok(())
}

fn clean(module: &Module, body: &mut Body, fresh: &FreshSlots) {
    fold::run(module, body);
    sweep::run_keeping(module, body, &fresh.in_body(module, body), |_, _| true);
}
