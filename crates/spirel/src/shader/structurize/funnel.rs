//! Turns cycles that are no loops of SPIR-V into ones that are.
//!
//! The edges into a group of blocks are led through a new header, which a variable tells where to
//! go on. The body must have no phis.

use spirel_ir::*;

use super::loops::{Loops, is_convergent};
use crate::fault::{Fault, Result};
use crate::limits::MAX_LOOP_DEPTH;
use crate::shader::dominance::DominatorTree;
use crate::shader::promote::allocate;

/// Loops deeper than this are flattened, if no convergent operation minds. Drivers and the validator
/// fail on deep nests long before SPIR-V's own limit.
const USUAL_LOOP_DEPTH: u32 = 16;

/// The body with one header for each cycle that has several entries, if there is any.
///
/// Such entries have the same immediate dominator, and reach one another. They are the strongly
/// connected components of the graph among siblings in the dominator tree, found in Kosaraju's way.
pub fn irreducible_cycles(module: &Module, body: &Body, tree: &DominatorTree) -> Option<Body> {
    let DominatorTree { cfg, dominators, preorder, .. } = tree;
    let is_entering = |from: Block, to: Block| !dominators.dominates(to, from);
    // The blocks are in reverse postorder.
    let retreats = |from| cfg.successors(from).iter().any(|&to| to < from && is_entering(from, to));
    body.blocks().find(|&from| retreats(from))?;

    let depths = tree.depths();
    let mut siblings_before = vec![Vec::new(); body.block_count()];
    let mut path = Vec::new();
    for &from in preorder {
        path.truncate(depths[from.index()]);
        path.push(from);
        for &to in cfg.successors(from).iter().filter(|&&to| is_entering(from, to)) {
            siblings_before[to.index()].extend(path.get(depths[to.index()]));
        }
    }
    let (mut groups, mut is_placed) = (Vec::new(), vec![false; body.block_count()]);
    for &first in cfg.reverse_postorder() {
        let (mut group, mut pending) = (Vec::new(), vec![first]);
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut is_placed[block.index()], true) {
                group.push(block);
                pending.append(&mut siblings_before[block.index()]);
            }
        }
        groups.extend((group.len() > 1).then_some(group));
    }
    (!groups.is_empty()).then(|| funnel(module, body, &groups, is_entering))
}

/// The body with the loops that nest too deeply, if any, made one with the loop around them.
pub fn deep_loops(
    module: &Module,
    body: &Body,
    tree: &DominatorTree,
    loops: &Loops,
) -> Result<Option<Body>> {
    let (mut limit, mut deepest) = (USUAL_LOOP_DEPTH, 0);
    for block in body.blocks().filter(|&block| loops.depth(block) >= USUAL_LOOP_DEPTH) {
        let depth = loops.depth(block);
        deepest = deepest.max(depth);
        let Some(call) = body.insts(block).find(|&inst| is_convergent(module, body, inst)) else {
            continue;
        };
        if depth > MAX_LOOP_DEPTH {
            let message = format!("a convergent operation is over {MAX_LOOP_DEPTH} loops deep");
            return Err(Fault::limit(message).at(body, call));
        }
        limit = limit.max(depth + 1);
    }
    if deepest <= limit {
        return Ok(None);
    }

    let (mut groups, mut group_of) = (Vec::<Vec<Block>>::new(), vec![0; body.block_count()]);
    for &header in tree.cfg.reverse_postorder().iter().filter(|&&block| loops.is_header(block)) {
        if loops.depth(header) == limit {
            group_of[header.index()] = groups.len();
            groups.push(vec![header]);
        } else if let Some(outer) = loops.around(header).filter(|_| loops.depth(header) > limit) {
            group_of[header.index()] = group_of[outer.index()];
            groups[group_of[header.index()]].push(header);
        }
    }
    groups.retain(|group| group.len() > 1);
    let is_led = |from, to| loops.depth(to) == limit || tree.dominators.dominates(to, from);
    Ok(Some(funnel(module, body, &groups, is_led)))
}

/// Leads each edge to a member of a group through that group's new header, if `is_led` says so.
fn funnel(
    module: &Module,
    body: &Body,
    groups: &[Vec<Block>],
    is_led: impl Fn(Block, Block) -> bool,
) -> Body {
    let mut rewriter = Rewriter::new(module, body);
    let headers: Vec<Block> = groups.iter().map(|_| rewriter.new_block()).collect();
    let mut header_of = vec![None; body.block_count()];
    for (group, &header) in groups.iter().zip(&headers) {
        group.iter().for_each(|member| header_of[member.index()] = Some(header));
    }

    let (mut selector, mut detours) = (rewriter.poison(Type::PTR), Vec::new());
    let Ok(()) = rewriter.walk(|out, inst| {
        if inst.index() == body.params().len() {
            selector = allocate(out, Type::I32, None);
        }
        out.copy(inst);
        if body[inst].op.is_terminator() {
            let (from, copy) = (out.current_block(), Inst::new(out.body.inst_count() - 1));
            let mut lead = |to: Block| {
                let Some(header) = header_of[to.index()].filter(|_| is_led(from, to)) else {
                    return to;
                };
                let detour = out.new_block();
                detours.push((detour, header, to, out.origin));
                detour
            };
            let mut targets = body.successors(from).map(&mut lead).collect::<Vec<_>>().into_iter();
            out.body.map_blocks(copy, |to| targets.next().unwrap_or(to));
        }
        Ok::<_, std::convert::Infallible>(())
    });

    let out = &mut *rewriter;
    for (detour, header, to, origin) in detours {
        out.origin = origin;
        out.enter(detour);
        out.store(selector, out.int(Type::I32, to.index() as i64), Access::default());
        out.jump(header);
    }
    for (group, header) in groups.iter().zip(headers) {
        out.enter(header);
        let wanted = out.load(Type::I32, selector, Access::default());
        for &member in &group[1..] {
            let is_wanted = out.icmp_with(IntPredicate::Eq, wanted, member.index() as i64);
            let rest = out.new_block();
            out.branch(is_wanted, member, rest);
            out.enter(rest);
        }
        out.jump(group[0]);
    }
    rewriter.finish()
}
