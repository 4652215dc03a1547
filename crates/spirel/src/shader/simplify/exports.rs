//! Gives an exported function the handles that the constructors put in static variables.
//!
//! A handle has to be traced to its binding within a function, so the constructors are inlined ahead
//! of each exported one. There they work on copies of the static variables, of which only the
//! handles are passed on. All else in a variable lasts from one call to the next.

use foldhash::HashMap;
use spirel_ir::*;

use super::roots::{holds_handle, is_private};
use super::slots::{Leaf, MAX_PARTS_WITH_HANDLES};
use crate::fault::{Fault, Result};
use crate::limits::{check_count, check_growth};
use crate::shader::bytes::members;
use crate::shader::evaluate::constant_address;
use crate::shader::promote::allocate;
use crate::shader::sweep;

/// The handles in a `ty`, in order.
pub fn handles_in(module: &Module, ty: Type) -> Result<Vec<Leaf>> {
    let (mut handles, mut pending) = (Vec::new(), vec![(0u64, ty)]);
    while let Some((offset, ty)) = pending.pop() {
        if !holds_handle(module, ty) {
            continue;
        } else if module.types[ty].class != Class::Aggregate {
            handles.push(Leaf::new(module, offset, ty));
        }
        let parts = members(module, ty).take(MAX_PARTS_WITH_HANDLES + 1);
        pending.extend(parts.map(|(inner, member)| (offset.saturating_add(inner), member)));
        let count = handles.len() + pending.len();
        check_count(count, MAX_PARTS_WITH_HANDLES, "parts of a static variable with handles")?;
    }
    handles.reverse();
    Ok(handles)
}

pub fn is_all_handles(module: &Module, ty: Type) -> bool {
    let size = |handles: Vec<Leaf>| handles.iter().map(|leaf| leaf.end - leaf.offset).sum::<u64>();
    handles_in(module, ty).is_ok_and(|handles| size(handles) == module.size_of(ty))
}

/// The lowest origin of the function's own instructions. The constructors are written first, so
/// theirs are below it.
pub fn first_own_origin(body: &Body) -> Inst {
    let inlined = body.provenance.as_ref().map_or(&[][..], |known| &known.inlined);
    let own = inlined.iter().rfind(|&&(_, function)| function == body.function);
    own.map_or(Inst::new(0), |&(first, _)| first)
}

/// The static variable that a constant points into, and the offset.
pub fn static_address(module: &Module, value: Value) -> Option<(Global, u64)> {
    constant_address(module, value.as_const()?)
        .filter(|&(global, _)| is_private(&module.globals[global]))
}

/// Moves the constructors to copies of the static variables, and has them end by passing on the
/// handles that the function can use.
pub fn isolate_constructors(
    module: &Module,
    body: &mut Body,
    cbuffers: &EntitySet<Global>,
) -> Result<()> {
    let (source, first_own) = (&*body, first_own_origin(body));
    let mut insts = (source.params().len()..source.inst_count()).map(Inst::new);
    let first = insts.clone().next();
    let start = insts.find(|&inst| source.origin(inst) >= first_own);
    let Some(start) = start.filter(|_| start != first) else { return Ok(()) };

    let (mut addresses, mut is_copied, mut is_used) =
        (Vec::new(), EntitySet::new(), EntitySet::new());
    for (inst, data) in source.iter() {
        source.for_each_operand(inst, |operand| match static_address(module, operand) {
            Some((global, _)) if inst >= start => _ = is_used.insert(global),
            Some((global, offset)) if !cbuffers.contains(global) => {
                addresses.push((operand, global, offset));
                // Data that is only written needs no copy: the stores are dropped.
                let is_target = matches!(data.op, Op::Store { value, .. } if value != operand);
                if !is_target || holds_handle(module, module.globals[global].ty) {
                    is_copied.insert(global);
                }
            }
            _ => {}
        });
    }
    addresses.retain(|&(_, global, _)| is_copied.contains(global));

    let (mut copies, mut moved) =
        (SecondaryMap::<Global, Option<Value>>::new(), HashMap::default());
    let mut passed_on = Vec::new();
    let mut constructors_end = 0;
    let mut rewriter = Rewriter::new(module, source);
    rewriter.walk(|out, inst| {
        if Some(inst) == first {
            for &(address, global, offset) in &addresses {
                let copy = *copies[global].get_or_insert_with(|| {
                    let data = &module.globals[global];
                    let initializer = data.as_variable().and_then(|variable| variable.initializer);
                    let copy = allocate(out, data.ty, initializer);
                    passed_on.extend(is_used.contains(global).then_some((global, copy)));
                    copy
                });
                moved.entry(address).or_insert_with(|| {
                    let pointer = out.offset(copy, offset as i64);
                    out.cast(CastOp::AddrSpaceCast, pointer, source.type_of(module, address))
                });
            }
        } else if inst == start {
            constructors_end = out.body.inst_count();
            out.origin = Inst::new(0);
            for &(global, copy) in &passed_on {
                pass_on_handles(out, copy, global).map_err(|fault| fault.in_global(global))?;
            }
            out.origin = source.origin(inst);
        }
        out.copy(inst);
        check_growth(out, inst).map_err(|fault: Fault| fault.at(source, inst))
    })?;
    *body = rewriter.finish();
    for inst in (0..constructors_end).map(Inst::new) {
        body.map_operands(inst, |operand| moved.get(&operand).copied().unwrap_or(operand));
    }
    Ok(())
}

fn pass_on_handles(out: &mut Builder, copy: Value, global: Global) -> Result<()> {
    let module = out.module;
    for Leaf { offset, ty, .. } in handles_in(module, module.globals[global].ty)? {
        let [from, to] =
            [copy, module.address_of(global).into()].map(|base| out.offset(base, offset as i64));
        let handle = out.load(ty, from, Access::default());
        out.store(to, handle, Access::default());
    }
    Ok(())
}

/// Takes out what the constructors do, but for storing handles and writing their own stack slots.
/// The slots in `fixed` stay where they are.
pub fn drop_constructor_effects(module: &Module, body: &mut Body, fixed: &EntitySet<Inst>) {
    let first_own = first_own_origin(body);
    let mut on_stack = EntitySet::new();
    let is_in = |set: &EntitySet<Inst>, value: Value| {
        value.as_inst().is_some_and(|inst| set.contains(inst))
    };
    for (inst, data) in body.iter() {
        let mut is_derived = matches!(data.op, Op::Alloca { .. });
        if matches!(data.op, Op::Gep { .. } | Op::Cast { .. } | Op::Phi { .. } | Op::Select { .. })
        {
            body.for_each_operand(inst, |operand| is_derived |= is_in(&on_stack, operand));
        }
        if is_derived && module.types[data.ty].class == Class::Pointer {
            on_stack.insert(inst);
        }
    }
    let is_handle =
        |ty: Type| module.types[ty].class != Class::Aggregate && holds_handle(module, ty);
    sweep::run_keeping(module, body, fixed, |body, inst| match body[inst].op {
        _ if body.origin(inst) >= first_own => true,
        Op::Store { pointer, value, .. } => {
            is_in(&on_stack, pointer) || is_handle(body.type_of(module, value))
        }
        Op::Intrinsic { args, .. } => body[args].first().is_some_and(|&to| is_in(&on_stack, to)),
        _ => false,
    });
}
