//! Drops the local symbols that nothing reaches.
//!
//! A module made for a CPU is left with many once its panics are traps: messages, formatting
//! functions, their tables, and personality routines. A device may lack what those need.
//!
//! Above all it may lack function pointers, which a panic's message is built from. If nothing calls
//! through a pointer there, the address of a function needs only to be distinct, and becomes a number.

use foldhash::HashSet;
use spirel_ir::*;
use spirel_spv::Extension;

use super::substitution::Substitution;
use super::{for_each_global, retire};
use crate::legalize::functions::is_indirect;
use crate::target::Target;

/// The distance between the numbers that stand for functions, which suits any alignment of code.
const ADDRESS_STEP: u64 = 1 << 12;

pub(in crate::legalize) fn remove(program: &mut Program, target: &Target) {
    let mut reach = Reach::of(program, target.has(Extension::INTEL_function_pointers));
    if reach.calls_through_pointers && !reach.unfollowed.is_empty() {
        reach = Reach::of(program, true);
    }

    let Program { module, bodies } = program;
    bodies.retain(|body| reach.reached.contains(body.function));
    if !reach.unfollowed.is_empty() {
        let mut numbers = SecondaryMap::<Global, Option<Const>>::new();
        for (ordinal, &function) in (1..).zip(&reach.unfollowed) {
            let number =
                module.const_bits(module.types.int(target.pointer_bits), ordinal * ADDRESS_STEP);
            let ty = module.types.pointer(module.globals[function].address_space);
            numbers[function]
                .get_or_insert_with(|| module.const_cast(CastOp::IntToPtr, number, ty));
        }
        let substitution = Substitution::of_globals(module, &numbers);
        substitution.apply_to_initializers(module);
        bodies.iter_mut().for_each(|body| substitution.apply_but_to_callees(module, body));
    }
    let unreached = module.globals.keys().filter(|&global| !reach.reached.contains(global));
    unreached.for_each(|global| retire(module, global));
}

/// What can be reached from the symbols that the module exports.
#[derive(Default)]
struct Reach {
    reached: EntitySet<Global>,
    /// The functions whose addresses were met and not followed.
    unfollowed: Vec<Global>,
    calls_through_pointers: bool,
}

impl Reach {
    fn of(Program { module, bodies }: &Program, follows_addresses: bool) -> Self {
        let mut body_of = SecondaryMap::<Global, Option<&Body>>::new();
        bodies.iter().for_each(|body| body_of[body.function] = Some(body));
        let is_root = |&global: &Global| {
            let data = &module.globals[global];
            data.is_kernel() || data.is_defined() && !data.linkage.is_local()
        };

        let (mut reach, mut seen) = (Self::default(), HashSet::default());
        let mut pending: Vec<Global> = module.globals.keys().filter(is_root).collect();
        let mut constants = Vec::new();
        while let Some(global) = pending.pop() {
            if !reach.reached.insert(global) {
                continue;
            }
            constants.extend(
                module.globals[global].as_variable().and_then(|variable| variable.initializer),
            );
            if let Some(body) = body_of[global] {
                for (inst, data) in body.iter() {
                    match data.op {
                        Op::Debug { .. } => {}
                        Op::Call { callee, args, .. } if !is_indirect(module, callee) => {
                            pending.extend(module.as_global(callee));
                            constants.extend(body[args].iter().filter_map(|arg| arg.as_const()));
                        }
                        op => {
                            reach.calls_through_pointers |= matches!(op, Op::Call { .. });
                            body.for_each_operand(inst, |operand| {
                                constants.extend(operand.as_const())
                            });
                        }
                    }
                }
            }
            for constant in constants.drain(..) {
                for_each_global(module, constant, &mut seen, &mut |global| {
                    let is_followed =
                        follows_addresses || module.globals[global].as_function().is_none();
                    if is_followed { pending.push(global) } else { reach.unfollowed.push(global) }
                });
            }
        }
        reach
    }
}
