//! Writes legal IR as SPIR-V, in one walk.
//!
//! - [`Context`] is frozen before any job starts, and shared by all.
//! - An [`Emitter`] belongs to one thread. It makes types and constants, and the operations that
//!   constant expressions share with instructions.
//! - A [`Lowering`] is the job for one function body.
//! - `extensions` has what metadata, attributes and annotations add.
//! - `symbols`, `kernels` and `shader::entry_points` write what stands outside functions.

mod builtins;
mod context;
mod debug_info;
mod decorations;
mod emitter;
mod extensions;
mod function;
mod kernels;
mod modes;
mod operands;
mod shader;
mod symbols;

use spirel_ir::{Program, Threads, jobs};
use spirel_spv::limits::MAX_LOCAL_VARIABLES;
use spirel_spv::{Code, ModuleBuilder};

use self::context::Context;
use self::debug_info::Catalog;
use self::emitter::Emitter;
use self::extensions::{annotations, auxiliary, thunks};
use self::function::Lowering;
use crate::call_graph::CallGraph;
use crate::fault::Fault;
use crate::limits::check_count;
use crate::pointee::Pointees;
use crate::shader::Structure;
use crate::target::Target;

/// A module whose ids are still symbolic.
pub struct Lowered {
    pub builder: ModuleBuilder,
    pub codes: Vec<Code>,
}

/// Fails with the first fault of each function.
pub fn run(
    program: &Program,
    target: &Target,
    calls: &CallGraph,
    pointees: &Pointees,
    structures: &[Structure],
    threads: &Threads,
) -> Result<Lowered, Vec<Fault>> {
    let context = Context::new(program, target, &pointees.signatures);
    let catalog = Catalog::new(&mut Emitter::new(&context, 0), program)?;
    let insts: usize = program.bodies.iter().map(|body| body.inst_count()).sum();
    let workers = jobs::threads_for(&program.bodies, threads);
    // A worker may get more than an even share, and room that is never touched costs nothing.
    let share = insts.min(3 * insts / (2 * workers));
    let new_worker = || (Emitter::new(&context, share), function::Scratch::default());
    let (results, workers) =
        jobs::run(&program.bodies, threads, new_worker, |(out, scratch), position, body| {
            out.go_to(position);
            let (wants, structure) = (&pointees.wants[position], structures.get(position));
            Lowering::run(out, scratch, body, wants, structure, catalog.as_ref(), position)
        });
    let forbids_contraction = Fault::gather(results)?;

    let mut emitters: Vec<Emitter> = workers.into_iter().map(|(out, _)| out).collect();
    if let [first, others @ ..] = &mut emitters[..] {
        others.iter().try_for_each(|other| first.absorb(other))?;
    }
    check_count(emitters[0].local_variables, MAX_LOCAL_VARIABLES, "variables in functions")?;
    match target.is_shader {
        true => shader::entry_points::declare_all(&mut emitters[0], program, calls)?,
        false => kernels::declare_all(&mut emitters[0], program, calls, forbids_contraction)?,
    }
    annotations::of_globals(&mut emitters[0])?;
    symbols::define_all(&mut emitters[0])?;
    thunks::define_all(&mut emitters[0])?;
    if target.options.compatibility.preserves_auxiliary_data {
        auxiliary::describe_symbols(&mut emitters[0])?;
    }
    catalog.map_or(Ok(()), |catalog| catalog.finish(&mut emitters[0]))?;
    let codes = emitters.into_iter().map(|out| out.code).collect();
    Ok(Lowered { builder: context.builder, codes })
}
