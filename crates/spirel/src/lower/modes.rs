//! Execution modes, of kernels and shaders alike.

use foldhash::HashSet;
use spirel_ir::Md;
use spirel_spv::{ExecutionMode, Id, Op};

use super::emitter::{Emitter, Words};
use super::operands::Input;
use crate::call_graph::CallGraph;
use crate::fault::{Place, Result};

/// An entry point's modes: each is its number, then its operands.
pub type Modes = Vec<Words>;

/// Writes each mode once, as it is first given.
pub fn declare(out: &Emitter, entry_point: Id, modes: &Modes) {
    let mut written = HashSet::default();
    for mode in modes {
        let number = ExecutionMode(mode[0].as_literal().unwrap_or_default());
        if written.insert((mode[0], mode.get(1).filter(|_| is_repeatable(number)))) {
            let has_ids = number.parameters().iter().any(|parameter| parameter.kind.is_id());
            let op = if has_ids { Op::ExecutionModeId } else { Op::ExecutionMode };
            let operands: Words =
                std::iter::once(entry_point.into()).chain(mode.iter().copied()).collect();
            out.context.builder.emit(op, &operands, out.origin);
        }
    }
}

/// The modes that are given once for each floating-point width.
fn is_repeatable(mode: ExecutionMode) -> bool {
    (ExecutionMode::DenormPreserve..=ExecutionMode::RoundingModeRTZ).contains(&mode)
        || (ExecutionMode::RoundingModeRTPINTEL..=ExecutionMode::FloatingPointModeIEEEINTEL)
            .contains(&mode)
        || mode == ExecutionMode::FPFastMathDefault
}

/// The modes in `!spirv.ExecutionMode`, by the position of their function's body.
pub fn listed(out: &mut Emitter, calls: &CallGraph, bodies: usize) -> Result<Vec<Modes>> {
    let module = out.module;
    let mut modes = vec![Modes::new(); bodies];
    for &node in module.metadata.named("spirv.ExecutionMode").unwrap_or_default() {
        if let Some((&function, operands)) = module.metadata.operands(node).split_first()
            && let Some(function) =
                module.metadata.constant(function).and_then(|address| module.base_global(address))
            && let Some(position) = calls.position(function)
        {
            out.set_place(Place::of_global(function));
            let inputs = mode_inputs(out, operands);
            let mode = inputs.and_then(|inputs| {
                out.fit(&"an execution mode", &Op::ExecutionMode.operands()[1..], &inputs)
            });
            modes[position].push(mode.map_err(|fault| fault.in_global(function))?);
        }
    }
    Ok(modes)
}

/// FPFastMathDefault names its type by a value of that type.
fn mode_inputs<'a>(out: &mut Emitter<'a>, nodes: &[Md]) -> Result<Vec<Input<'a>>> {
    let mut inputs = out.metadata_inputs(nodes)?;
    if let [mode, Input::Const(example), ..] = inputs[..]
        && out.input_number(mode) == Some(ExecutionMode::FPFastMathDefault.0)
    {
        inputs[1] = Input::Value(out.type_id(out.module.constants[example].ty)?);
    }
    Ok(inputs)
}
