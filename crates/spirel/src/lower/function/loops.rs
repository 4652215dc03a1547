//! Loop hints. LLVM has them on a loop's latch; SPIR-V wants them in its header, with an exit.

use foldhash::{HashMap, HashSet};
use spirel_ir::{Block, Body, Cfg};
use spirel_spv::{Extension, Op, words};

use super::Lowering;
use crate::lower::emitter::Words;
use crate::lower::extensions::loop_controls;

#[derive(Default)]
pub(super) struct Loops {
    by_header: HashMap<Block, Hint>,
    cfg: Cfg,
}

struct Hint {
    /// The mask and its operands.
    controls: Words,
    latch: Block,
    /// `None` where the hint needs no structure.
    exit: Option<Block>,
}

/// A block outside the loop that `latch` closes, to which the loop can leave and that is not `taken`.
fn find_exit(
    body: &Body,
    cfg: &Cfg,
    header: Block,
    latch: Block,
    taken: &HashSet<Block>,
) -> Option<Block> {
    let mut members = vec![header];
    let mut is_member: HashSet<Block> = members.iter().copied().collect();
    let mut pending = vec![latch];
    while let Some(block) = pending.pop() {
        // A loop's blocks follow its header, which dominates them.
        if block < header {
            return None;
        } else if is_member.insert(block) {
            members.push(block);
            pending.extend(cfg.predecessors(block));
        }
    }
    let mut exits = members.iter().flat_map(|&member| body.successors(member));
    exits.find(|exit| *exit > header && !is_member.contains(exit) && !taken.contains(exit))
}

impl Lowering<'_, '_> {
    pub(super) fn plan_loops(&mut self) {
        let (body, target) = (self.body, self.out.target);
        let Loops { by_header, cfg } = &mut self.scratch.loops;
        *by_header = HashMap::default();
        let mut taken = HashSet::default();
        let mut has_cfg = false;
        for &(inst, _, node) in body
            .attachments
            .iter()
            .filter(|&&(_, kind, _)| Some(kind) == self.out.context.kinds.loops)
        {
            let Some(controls) = loop_controls::read(self.module, target, node) else {
                continue;
            };
            let latch = body.block_of(inst);
            let Some(header) = body.successors(latch).filter(|&successor| successor <= latch).max()
            else {
                continue;
            };
            let mut hint = Hint { controls, latch, exit: None };
            if !target.has(Extension::INTEL_unstructured_loop_controls) {
                if !std::mem::replace(&mut has_cfg, true) {
                    cfg.compute(body);
                }
                let Some(exit) = find_exit(body, cfg, header, latch, &taken) else { continue };
                taken.insert(exit);
                hint.exit = Some(exit);
            }
            by_header.entry(header).or_insert(hint);
        }
    }

    #[inline]
    pub(super) fn hint_loop(&mut self, block: Block) {
        let Some(hint) = self.scratch.loops.by_header.get(&block) else { return };
        let mut operands = Words::new();
        operands.extend(
            hint.exit.into_iter().flat_map(|exit| words![self.label(exit), self.label(hint.latch)]),
        );
        operands.extend_from_slice(&hint.controls);
        self.out.code.emit_iter(
            if hint.exit.is_some() { Op::LoopMerge } else { Op::LoopControlINTEL },
            &operands,
        );
    }
}
