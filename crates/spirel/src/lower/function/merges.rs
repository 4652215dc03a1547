//! The merge instructions that declare a shader's selections and loops.

use spirel_ir::{Block, Md, Module};
use spirel_spv::{LoopControl, Op, SelectionControl, Version, Word, words};

use super::Lowering;
use super::loops::read_hint;
use crate::lower::emitter::Words;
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
        let has_counts = self.out.target.min_version >= Version::V1_4;
        let hint = hint.and_then(|node| read_hint(self.module, node, has_counts));
        let (control, count) = hint.unwrap_or((LoopControl::None, None));
        let mut operands = Words::from_slice(&words![merge, self.label(continue_target), control]);
        operands.extend(count.map(Word::from));
        self.out.code.emit_iter(Op::LoopMerge, &operands);
    }
}
