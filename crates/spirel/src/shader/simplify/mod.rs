//! Makes unoptimized shaders look like optimized ones.
//!
//! Unoptimized HLSL keeps everything in memory, down to resource handles and their binding numbers,
//! and passes it from function to function by address. Vulkan can express none of that. So every
//! call is inlined, and variables become values wherever each access to them is at a known offset.
//! Promoting one variable can uncover the accesses to another, whose address it held, so the
//! passes repeat until no variable is left to promote.

mod copies;
mod fold;
mod inline;
mod objects;
mod roots;
mod slots;
mod split;
mod structured;

use spirel_ir::{Body, EntitySet, Global, Module, Op, Program};

use self::roots::Roots;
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
    inline::run(program, &roots)?;
    let Program { module, bodies } = &mut *program;
    let private = roots::private_variables(module, bodies);
    for body in bodies {
        refuse_host_flow(body)?;
        simplify(module, body, private.of(module, body.function))?;
        inline::drop_constructor_effects(module, body, &roots);
    }
    roots::drop_unused_functions(program)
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
fn simplify(module: &Module, body: &mut Body, private: &EntitySet<Global>) -> Result<()> {
    clean(module, body);
    for _ in 0..MAX_ROUNDS {
        let mut has_changed = promote::run(module, body, PROMOTION_BUDGET);
        if has_changed {
            clean(module, body);
        }
        if split::run(module, body, private)? {
            has_changed = true;
            clean(module, body);
        }
        if !has_changed {
            break;
        }
    }
    Ok(())
}

fn clean(module: &Module, body: &mut Body) {
    fold::run(module, body);
    sweep::run(module, body);
}
