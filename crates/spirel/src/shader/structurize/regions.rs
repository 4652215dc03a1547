//! The tree that says where each block and each loop is written.
//!
//! It is the dominator tree, but for the blocks that a loop exits to, which are children of the loop
//! as a whole. A child that only its parent's branch leads to is an *arm* of that branch. The others
//! follow the branch's merge, in reverse postorder, so that each comes after all its predecessors.

use smallvec::SmallVec;
use spirel_ir::*;

use super::loops::{Loops, is_convergent};
use crate::shader::dominance::DominatorTree;

#[derive(Clone, Default)]
pub struct Region {
    pub children: SmallVec<[Block; 4]>,
    /// For the header of a loop, the children of the loop.
    pub exits: SmallVec<[Block; 4]>,
    /// How many blocks lead here, other than along a back edge.
    pub entries: u32,
    pub is_arm: bool,
    /// How many blocks it dominates.
    pub size: u32,
}

pub struct Regions(Vec<Region>);

impl std::ops::Index<Block> for Regions {
    type Output = Region;

    fn index(&self, block: Block) -> &Region {
        &self.0[block.index()]
    }
}

impl Regions {
    pub fn build(module: &Module, body: &Body, tree: &DominatorTree, loops: &Loops) -> Self {
        let DominatorTree { cfg, dominators, .. } = tree;
        let mut regions = vec![Region::default(); body.block_count()];
        let mut has_convergent = vec![false; body.block_count()];
        for &block in cfg.reverse_postorder().iter().rev() {
            let Some(parent) = dominators.immediate(block) else { continue };
            regions[block.index()].size += 1;
            regions[parent.index()].size += regions[block.index()].size;
            has_convergent[block.index()] |=
                body.insts(block).any(|inst| is_convergent(module, body, inst));
            has_convergent[parent.index()] |= has_convergent[block.index()];
        }

        for &block in cfg.reverse_postorder() {
            let Some(parent) = dominators.immediate(block) else { continue };
            let predecessors = cfg.predecessors(block).chunk_by(|one, other| one == other);
            let mut entries = predecessors.filter(|edges| !dominators.dominates(block, edges[0]));
            regions[block.index()].entries = entries.clone().count() as u32;

            let level = loops.around(block);
            let enclosing = std::iter::successors(loops.innermost(parent), |&at| loops.around(at));
            if let Some(left) = enclosing.take_while(|&header| Some(header) != level).last() {
                regions[left.index()].exits.push(block);
                continue;
            }
            // Lanes with different selectors need not stay together in a case of an OpSwitch.
            let may_part = match body[body.terminator(parent)].op {
                Op::Switch { targets, .. } => {
                    body[targets][0] == block || entries.next().is_some_and(|edges| edges.len() > 1)
                }
                _ => false,
            };
            let region = &mut regions[block.index()];
            region.is_arm = region.entries == 1 && !(may_part && has_convergent[block.index()]);
            regions[parent.index()].children.push(block);
        }
        Self(regions)
    }
}
