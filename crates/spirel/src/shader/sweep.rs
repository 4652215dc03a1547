//! Removes dead instructions and unreachable blocks, and joins blocks that follow one another.
//!
//! The result has its stack slots at the top. A body that changes is in reverse postorder.

use spirel_ir::syntax::MEMORY_EVERYWHERE;
use spirel_ir::*;

use super::transplant::restart;

pub fn run(module: &Module, body: &mut Body) {
    run_keeping(module, body, &EntitySet::new(), |_, _| true);
}

/// Like [`run`], but leaves the slots in `fixed` where they are, and drops the effects of the
/// instructions that fail `keeps`.
pub fn run_keeping(
    module: &Module,
    body: &mut Body,
    fixed: &EntitySet<Inst>,
    keeps: impl Fn(&Body, Inst) -> bool,
) {
    let cfg = Cfg::new(body);
    let order = cfg.reverse_postorder();
    let mut is_reachable = vec![false; body.block_count()];
    order.iter().for_each(|block| is_reachable[block.index()] = true);
    let only_predecessors = prune_phis(body, &cfg, &is_reachable);
    let is_live = mark(module, body, order, keeps);

    let joined = |block: Block| match body[body.terminator(block)].op {
        Op::Jump { target } if only_predecessors[target.index()] => Some(target),
        _ => None,
    };
    let is_slot = |inst: Inst| match body[inst].op {
        Op::Alloca { count, .. } => count.as_const().is_some() && !fixed.contains(inst),
        _ => false,
    };
    let mut later = body.blocks().skip(1).flat_map(|block| body.insts(block));
    if order.len() == body.block_count()
        && is_live[body.params().len()..].iter().all(|&is_live| is_live)
        && body.blocks().all(|block| joined(block).is_none())
        && !later.any(is_slot)
    {
        return;
    }

    let (mut out, mut copier) = restart(module, body);
    copier.entries[1..].fill_with(|| out.new_block());
    let is_kept = |&inst: &Inst| is_live[inst.index()];
    for slot in order.iter().flat_map(|&block| body.insts(block)).filter(is_kept) {
        if is_slot(slot) {
            copier.copy(&mut out, slot);
        }
    }
    let mut is_written = vec![false; body.block_count()];
    for &first in order {
        if is_written[first.index()] {
            continue;
        } else if first != Block::ENTRY {
            out.enter(copier.entries[first.index()]);
        }
        for block in std::iter::successors(Some(first), |&block| joined(block)) {
            is_written[block.index()] = true;
            copier.exits[block.index()] = out.current_block();
            for inst in body.insts(block).filter(is_kept) {
                match body[inst].op {
                    Op::Phi { values, .. } if block != first => {
                        copier.set(inst, copier.get(body[values][0]));
                    }
                    Op::Jump { .. } if joined(block).is_some() => {}
                    _ if is_slot(inst) => {}
                    _ => _ = copier.copy(&mut out, inst),
                }
            }
        }
    }
    copier.finish(&mut out);
    *body = out.finish();
}

/// Leaves each phi one input for each reachable predecessor. Returns which blocks have only one edge.
fn prune_phis(body: &mut Body, cfg: &Cfg, is_reachable: &[bool]) -> Vec<bool> {
    let mut has_one_edge = vec![false; body.block_count()];
    // The last phi that each block may give an input to.
    let mut wanted_by = vec![None; body.block_count()];
    for &block in cfg.reverse_postorder() {
        let edges = || cfg.predecessors(block).iter().filter(|from| is_reachable[from.index()]);
        has_one_edge[block.index()] = edges().count() == 1;
        for phi in body.insts(block) {
            let Op::Phi { flags, values, blocks } = body[phi].op else { break };
            edges().for_each(|from| wanted_by[from.index()] = Some(phi));
            let inputs = body[values].iter().copied().zip(body[blocks].iter().copied());
            let kept: smallvec::SmallVec<[_; 4]> =
                inputs.filter(|(_, from)| wanted_by[from.index()].take() == Some(phi)).collect();
            if kept.len() < body[values].len() {
                let values = body.add_values(kept.iter().map(|&(value, _)| value));
                let blocks = body.add_blocks(kept.iter().map(|&(_, from)| from));
                body[phi].op = Op::Phi { flags, values, blocks };
            }
        }
    }
    has_one_edge
}

fn mark(
    module: &Module,
    body: &Body,
    order: &[Block],
    keeps: impl Fn(&Body, Inst) -> bool,
) -> Vec<bool> {
    let mut is_live = vec![false; body.inst_count()];
    let mut pending = Vec::new();
    for inst in order.iter().flat_map(|&block| body.insts(block)) {
        match body[inst].op {
            Op::Debug { .. } => is_live[inst.index()] = true,
            op if op.is_terminator() => pending.push(inst),
            _ if has_effect(module, body, inst) && keeps(body, inst) => pending.push(inst),
            _ => {}
        }
    }
    while let Some(inst) = pending.pop() {
        if std::mem::replace(&mut is_live[inst.index()], true) {
            continue;
        }
        body.for_each_operand(inst, |operand| pending.extend(operand.as_inst()));
        // A call keeps its bundles, each of which keeps the one ahead of it.
        let previous = inst.index().checked_sub(1).map(Inst::new);
        pending.extend(previous.filter(|&inst| matches!(body[inst].op, Op::Bundle { .. })));
    }
    is_live
}

/// Whether `inst` calls an intrinsic that only works out a handle, or an address behind one.
fn makes_reference(module: &Module, body: &Body, inst: Inst) -> bool {
    let InstData { op: Op::Call { callee, .. }, ty } = body[inst] else {
        return false;
    };
    matches!(module.types[ty].kind, TypeKind::Pointer(_) | TypeKind::Target(_))
        && (module.as_global(callee))
            .is_some_and(|callee| module.globals[callee].name.starts_with(b"llvm.spv."))
}

fn has_effect(module: &Module, body: &Body, inst: Inst) -> bool {
    match body[inst].op {
        Op::Load { access, .. } => access.volatile || access.is_atomic(),
        Op::Store { .. } | Op::AtomicRmw { .. } | Op::CmpXchg { .. } | Op::Fence { .. } => true,
        Op::VaArg { .. } | Op::Host { .. } => true,
        Op::Intrinsic { intrinsic, .. } => body[inst].ty == Type::VOID && !intrinsic.is_hint(),
        Op::Call { callee, .. } => {
            // Each kind of memory has two bits, of which the upper says that it is written.
            let is_pure = module.as_global(callee).is_some_and(|callee| {
                let attributes = module.attributes.of_function(module.globals[callee].attributes);
                let writes = |effects: u64| effects & (2 * MEMORY_EVERYWHERE) != 0;
                !attributes.int(AttrKind::Memory).is_none_or(writes)
                    && attributes.has(AttrKind::WillReturn)
            });
            // A barrier writes nothing, and is there for its effect all the same.
            !(is_pure && body[inst].ty != Type::VOID || makes_reference(module, body, inst))
        }
        _ => false,
    }
}
