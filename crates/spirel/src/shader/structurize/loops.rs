//! The loops of a reducible graph, and how they nest.
//!
//! A loop has the blocks of its cycles, and also those on the way to a user of a convergence token
//! that it defines. In `for (..) { if (c) { wave_op(); break; } }` the operation is on no cycle, but
//! must run with the lanes of its own iteration, so it has to stay ahead of the loop's merge.

use spirel_ir::*;

use crate::shader::bundles::{convergence_token, token_in};
use crate::shader::dominance::DominatorTree;

/// Intrinsics that are convergent whether or not their declarations say so.
const CONVERGENT_PREFIXES: [&[u8]; 3] = [b"llvm.spv.wave", b"llvm.spv.quad", b"llvm.spv.subgroup"];

/// A loop is known by its header.
pub struct Loops {
    is_header: Vec<bool>,
    /// The innermost loop that has each block, other than the one that it heads.
    around: Vec<Option<Block>>,
    depths: Vec<u32>,
}

impl Loops {
    /// Works from the inside out. Each loop that is found counts as one block from then on.
    pub fn find(body: &Body, DominatorTree { cfg, dominators, .. }: &DominatorTree) -> Self {
        let count = body.block_count();
        let mut this = Self {
            is_header: vec![false; count],
            around: vec![None; count],
            depths: vec![0; count],
        };
        let uses = token_uses(body);
        let users_of = |block: Block| {
            let own = uses[uses.partition_point(|&(home, _)| home < block)..].iter();
            own.take_while(move |&&(home, _)| home == block).map(|&(_, user)| user)
        };
        let mut outermost: Vec<Block> = body.blocks().collect();
        let mut pending = Vec::new();
        for &header in cfg.reverse_postorder().iter().rev() {
            let is_inside = |block: &Block| dominators.dominates(header, *block);
            pending.extend(cfg.predecessors(header).iter().copied().filter(is_inside));
            if pending.is_empty() {
                continue;
            }
            this.is_header[header.index()] = true;
            pending.extend(users_of(header));
            while let Some(block) = pending.pop() {
                let member = representative(&mut outermost, block);
                if member != header && is_inside(&member) {
                    outermost[member.index()] = header;
                    this.around[member.index()] = Some(header);
                    pending
                        .extend(cfg.predecessors(member).iter().copied().chain(users_of(member)));
                }
            }
        }
        for &block in cfg.reverse_postorder() {
            let outer = this.around(block).map_or(0, |header| this.depth(header));
            this.depths[block.index()] = outer + u32::from(this.is_header(block));
        }
        this
    }

    pub fn is_header(&self, block: Block) -> bool {
        self.is_header[block.index()]
    }

    pub fn around(&self, block: Block) -> Option<Block> {
        self.around[block.index()]
    }

    pub fn innermost(&self, block: Block) -> Option<Block> {
        if self.is_header(block) { Some(block) } else { self.around(block) }
    }

    /// How many loops have `block`.
    pub fn depth(&self, block: Block) -> u32 {
        self.depths[block.index()]
    }
}

/// The root of a set in a union-find forest, with path halving.
fn representative(parents: &mut [Block], mut block: Block) -> Block {
    while parents[block.index()] != block {
        parents[block.index()] = parents[parents[block.index()].index()];
        block = parents[block.index()];
    }
    block
}

/// The block that defines each token, with a block that uses it; in order.
fn token_uses(body: &Body) -> Vec<(Block, Block)> {
    let mut uses = Vec::new();
    for block in body.blocks() {
        let tokens = body.insts(block).filter_map(|inst| token_in(body, inst));
        uses.extend(tokens.map(|token| (body.block_of(token), block)));
    }
    uses.sort_unstable();
    uses.dedup();
    uses
}

/// Whether the result of `inst` can depend on which lanes run it together.
pub fn is_convergent(module: &Module, body: &Body, inst: Inst) -> bool {
    let Op::Call { site, callee, .. } = body[inst].op else { return false };
    let says_so = |list| module.attributes.of_function(list).has(AttrKind::Convergent);
    let is_declared_so = module.as_global(callee).is_some_and(|callee| {
        let data = &module.globals[callee];
        says_so(data.attributes) || CONVERGENT_PREFIXES.iter().any(|&p| data.name.starts_with(p))
    });
    is_declared_so || says_so(body[site].attributes) || convergence_token(body, inst).is_some()
}
