//! The dominator tree in preorder, dominance frontiers, and common dominators.
//!
//! The frontiers are found as in Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".

use smallvec::SmallVec;
use spirel_ir::*;

pub struct DominatorTree {
    pub cfg: Cfg,
    pub dominators: Dominators,
    /// The reachable blocks, each directly ahead of those that it dominates.
    pub preorder: Vec<Block>,
    block_count: usize,
}

pub type Frontiers = Vec<SmallVec<[Block; 4]>>;

impl DominatorTree {
    pub fn new(body: &Body) -> Self {
        let (cfg, mut dominators) = (Cfg::new(body), Dominators::default());
        dominators.compute(&cfg);
        let mut preorder = cfg.reverse_postorder().to_vec();
        preorder.sort_unstable_by_key(|&block| dominators.preorder_number(block));
        Self { cfg, dominators, preorder, block_count: body.block_count() }
    }

    /// How many blocks strictly dominate each block.
    pub fn depths(&self) -> Vec<usize> {
        let mut depths = vec![0; self.block_count];
        for &block in &self.preorder {
            let parent = self.dominators.immediate(block);
            depths[block.index()] = parent.map_or(0, |parent| depths[parent.index()] + 1);
        }
        depths
    }

    /// `None` if they have more entries than `budget`: a deep nest makes them quadratic.
    pub fn frontiers(&self, mut budget: usize) -> Option<Frontiers> {
        let mut frontiers: Frontiers = vec![SmallVec::new(); self.block_count];
        for &join in &self.preorder {
            let top = self.dominators.immediate(join);
            for &from in self.cfg.predecessors(join) {
                let mut runner = Some(from).filter(|&from| self.dominators.is_reachable(from));
                while let Some(block) = runner.filter(|_| runner != top)
                    && frontiers[block.index()].last() != Some(&join)
                {
                    budget = budget.checked_sub(1)?;
                    frontiers[block.index()].push(join);
                    runner = self.dominators.immediate(block);
                }
            }
        }
        Some(frontiers)
    }
}

/// Finds common dominators in logarithmic time, by Myers's skew-binary jumps ("An Applicative
/// Random-Access Stack", 1983).
pub struct Ancestors<'a> {
    dominators: &'a Dominators,
    jumps: Vec<Block>,
}

impl<'a> Ancestors<'a> {
    pub fn new(tree: &'a DominatorTree) -> Self {
        let (depths, mut jumps) = (tree.depths(), vec![Block::ENTRY; tree.block_count]);
        for &block in &tree.preorder {
            let Some(parent) = tree.dominators.immediate(block) else { continue };
            let length = |from: Block| depths[from.index()] - depths[jumps[from.index()].index()];
            let once = jumps[parent.index()];
            jumps[block.index()] =
                if length(parent) == length(once) { jumps[once.index()] } else { parent };
        }
        Self { dominators: &tree.dominators, jumps }
    }

    /// The nearest block that dominates both.
    pub fn common(&self, mut block: Block, other: Block) -> Block {
        while !self.dominators.dominates(block, other) {
            let jump = self.jumps[block.index()];
            block = match self.dominators.dominates(jump, other) {
                true => self.dominators.immediate(block).unwrap_or(jump),
                false => jump,
            };
        }
        block
    }
}
