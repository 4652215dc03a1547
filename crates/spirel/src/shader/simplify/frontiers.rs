//! The dominator tree in preorder, and dominance frontiers.
//!
//! The frontiers are found as in Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".

use smallvec::SmallVec;
use spirel_ir::*;

pub struct DominatorTree {
    pub cfg: Cfg,
    pub dominators: Dominators,
    /// The reachable blocks, each directly ahead of those that it dominates.
    pub preorder: Vec<Block>,
}

pub type Frontiers = Vec<SmallVec<[Block; 4]>>;

impl DominatorTree {
    pub fn new(body: &Body) -> Self {
        let (cfg, mut dominators) = (Cfg::new(body), Dominators::default());
        dominators.compute(&cfg);
        let mut preorder = cfg.reverse_postorder().to_vec();
        preorder.sort_unstable_by_key(|&block| dominators.preorder_number(block));
        Self { cfg, dominators, preorder }
    }

    /// `None` if they have more entries than `budget`: a deep nest makes them quadratic.
    pub fn frontiers(&self, body: &Body, mut budget: usize) -> Option<Frontiers> {
        let mut frontiers: Frontiers = vec![SmallVec::new(); body.block_count()];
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
