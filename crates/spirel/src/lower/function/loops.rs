//! Loop hints. LLVM has them on a loop's latch; SPIR-V wants them in its header, with an exit.

use std::cmp::Reverse;

use smallvec::SmallVec;
use spirel_ir::{Block, Body, EntitySet};
use spirel_spv::{Extension, Op, Word, words};

use super::Lowering;
use crate::lower::emitter::Words;
use crate::lower::extensions::loop_controls;
use crate::shader::{self, DominatorTree};

#[derive(Default)]
pub(super) struct Loops {
    /// Those of the blocks still to come, the next one last.
    hints: Vec<Hint>,
}

struct Hint {
    header: Block,
    /// The mask and its operands.
    controls: SmallVec<[Word; 2]>,
    latch: Block,
    /// `None` where the hint needs no structure.
    exit: Option<Block>,
}

/// The ways out of each loop. An edge that leaves several counts for the innermost.
struct Exits {
    /// A header, and the two ends of an edge; in order.
    edges: Vec<[Block; 3]>,
    taken: EntitySet<Block>,
}

impl Exits {
    fn of(body: &Body) -> Self {
        let loops = shader::Loops::find(body, &DominatorTree::new(body));
        let mut edges = Vec::new();
        for from in body.blocks() {
            let Some(header) = loops.innermost(from) else { continue };
            let leaves = |&to: &Block| to > header && loops.around(to) != Some(header);
            edges.extend(body.successors(from).filter(leaves).map(|to| [header, from, to]));
        }
        edges.sort_unstable();
        Self { edges, taken: EntitySet::new() }
    }

    /// An exit that no other loop has taken. That of the loop's own test comes before a `break`.
    fn take(&mut self, header: Block, latch: Block) -> Option<Block> {
        let own = self.edges[self.edges.partition_point(|edge| edge[0] < header)..].iter();
        let free =
            own.take_while(|edge| edge[0] == header).filter(|[.., to]| !self.taken.contains(*to));
        let &[.., exit] = free.min_by_key(|&&[_, from, _]| from != header && from != latch)?;
        self.taken.insert(exit);
        Some(exit)
    }
}

impl Lowering<'_, '_> {
    pub(super) fn plan_loops(&mut self) {
        let (body, target) = (self.body, self.out.target);
        let hints = &mut self.scratch.loops.hints;
        hints.clear();
        let (mut exits, mut hinted) = (None, EntitySet::new());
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
            if hinted.contains(header) {
                continue;
            }
            let exit = match target.has(Extension::INTEL_unstructured_loop_controls) {
                true => None,
                false => match exits.get_or_insert_with(|| Exits::of(body)).take(header, latch) {
                    None => continue,
                    exit => exit,
                },
            };
            hinted.insert(header);
            hints.push(Hint { header, controls: controls[..].into(), latch, exit });
        }
        hints.sort_by_key(|hint| Reverse(hint.header));
    }

    #[inline]
    pub(super) fn hint_loop(&mut self, block: Block) {
        let hints = &mut self.scratch.loops.hints;
        while hints.pop_if(|hint| hint.header < block).is_some() {}
        let Some(hint) = hints.pop_if(|hint| hint.header == block) else { return };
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
