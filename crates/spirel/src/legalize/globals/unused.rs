//! Drops the local symbols that nothing reaches.
//!
//! A module made for a CPU is left with many once its panics are traps: messages, formatting
//! functions, their tables, and personality routines. A device may lack what those need.

use spirel_ir::*;

use super::{for_each_global, retire};

pub(in crate::legalize) fn remove(program: &mut Program) {
    let Program { module, bodies } = program;
    let mut body_of = SecondaryMap::<Global, Option<&Body>>::new();
    bodies.iter().for_each(|body| body_of[body.function] = Some(body));

    let is_root =
        |data: &GlobalData| data.is_kernel() || data.is_defined() && !data.linkage.is_local();
    let mut pending: Vec<Global> =
        module.globals.iter().filter(|(_, data)| is_root(data)).map(|(global, _)| global).collect();
    let (mut reached, mut seen) = (EntitySet::new(), EntitySet::new());
    while let Some(global) = pending.pop() {
        if !reached.insert(global) {
            continue;
        }
        let mut follow = |value: Value| {
            if let Some(constant) = value.as_const() {
                for_each_global(module, constant, &mut seen, &mut |global| pending.push(global));
            }
        };
        if let Some(body) = body_of[global] {
            let code = body.iter().filter(|(_, data)| !matches!(data.op, Op::Debug { .. }));
            code.for_each(|(inst, _)| body.for_each_operand(inst, &mut follow));
        } else if let Some(initializer) =
            module.globals[global].as_variable().and_then(|variable| variable.initializer)
        {
            follow(initializer.into());
        }
    }

    bodies.retain(|body| reached.contains(body.function));
    module
        .globals
        .keys()
        .filter(|&global| !reached.contains(global))
        .for_each(|global| retire(module, global));
}
