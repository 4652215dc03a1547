//! Loop hints. LLVM has them on a loop's latch; SPIR-V wants them in its header, with an exit.

use foldhash::{HashMap, HashSet};
use spirel_ir::{Block, Body, Cfg, Md, Module};
use spirel_spv::{Extension, LoopControl, Op, Version, words};

use super::Lowering;
use crate::lower::emitter::Words;

#[derive(Default)]
pub(super) struct Loops {
    by_header: HashMap<Block, Hint>,
    cfg: Cfg,
}

#[derive(Clone, Copy)]
struct Hint {
    control: LoopControl,
    count: Option<u32>,
    latch: Block,
    /// `None` where the hint needs no structure.
    exit: Option<Block>,
}

/// The control that a `!llvm.loop` node asks for, and its unroll count.
pub(super) fn read_hint(
    module: &Module,
    node: Md,
    has_counts: bool,
) -> Option<(LoopControl, Option<u32>)> {
    let metadata = &module.metadata;
    metadata.operands(node).iter().find_map(|&property| {
        let (&name, values) = metadata.operands(property).split_first()?;
        match metadata.string(name)?.strip_prefix(b"llvm.loop.unroll.")? {
            b"disable" => Some((LoopControl::DontUnroll, None)),
            b"enable" | b"full" => Some((LoopControl::Unroll, None)),
            b"count" => match u32::try_from(module.metadata_bits(*values.first()?)?).ok()? {
                ..=1 => Some((LoopControl::DontUnroll, None)),
                count => has_counts.then_some((LoopControl::PartialCount, Some(count))),
            },
            _ => None,
        }
    })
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
            let Some((control, count)) =
                read_hint(self.module, node, target.min_version >= Version::V1_4)
            else {
                continue;
            };
            let latch = body.block_of(inst);
            let Some(header) = body.successors(latch).filter(|&successor| successor <= latch).max()
            else {
                continue;
            };
            let mut hint = Hint { control, count, latch, exit: None };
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
        let Some(&hint) = self.scratch.loops.by_header.get(&block) else { return };
        let mut operands = Words::new();
        operands.extend(
            hint.exit.into_iter().flat_map(|exit| words![self.label(exit), self.label(hint.latch)]),
        );
        operands.push(hint.control.into());
        operands.extend(hint.count.map(spirel_spv::Word::from));
        self.out.code.emit_iter(
            if hint.exit.is_some() { Op::LoopMerge } else { Op::LoopControlINTEL },
            &operands,
        );
    }
}
