//! The merge instructions that declare a shader's selections and loops.

use spirel_ir::{Block, Md, Module};
use spirel_spv::{LoopControl, Op, SelectionControl, words};

use super::Lowering;

use crate::lower::emitter::Words;
use crate::lower::extensions::loop_controls;
use crate::shader::Construct;

/// The control that a `!hlsl.controlflow.hint` node asks for.
fn selection_control(module: &Module, node: Md) -> Option<SelectionControl> {
    match module.metadata_bits(*module.metadata.operands(node).get(1)?)? {
        1 => Some(SelectionControl::DontFlatten),
        2 => Some(SelectionControl::Flatten),
        _ => None,
    }
}

impl Lowering<'_, '_> {
    /// To be called just ahead of the branch that ends `block`.
    #[inline]
    pub(super) fn declare_merge(&mut self, block: Block) {
        let Some(structure) = self.structure else { return self.hint_loop(block) };
        let Some(Construct { merge, continue_target, hint }) = structure.headed_by(block) else {
            return;
        };
        let merge = self.label(merge);
        let Some(continue_target) = continue_target else {
            let control = hint.and_then(|node| selection_control(self.module, node));
            let operands = words![merge, control.unwrap_or(SelectionControl::None)];
            return self.out.code.emit(Op::SelectionMerge, operands);
        };
        let controls =
            hint.and_then(|node| loop_controls::read(self.module, self.out.target, node));
        let mut operands = Words::from_slice(&words![merge, self.label(continue_target)]);
        operands.extend_from_slice(controls.as_deref().unwrap_or(&words![LoopControl::None]));
        self.out.code.emit_iter(Op::LoopMerge, &operands);
    }
}
