//! The control-flow graph of a body: each block's predecessors, and a depth-first order.

use crate::*;

/// A list of blocks for each block, end to end.
#[derive(Default)]
struct Adjacency {
    starts: Vec<u32>,
    blocks: Vec<Block>,
}

impl Adjacency {
    #[inline]
    fn of(&self, block: Block) -> &[Block] {
        &self.blocks[self.starts[block.index()] as usize..self.starts[block.index() + 1] as usize]
    }
}

/// A reachable block, as the depth-first search met it.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub(crate) block: Block,
    /// The position in the preorder of the block that the search came from.
    pub(crate) parent: u32,
}

#[derive(Default)]
pub struct Cfg {
    successors: Adjacency,
    predecessors: Adjacency,
    reverse_postorder: Vec<Block>,
    pub(crate) preorder: Vec<Visit>,
    /// Each block's position in `preorder`, or [`Self::UNREACHED`].
    pub(crate) positions: Vec<u32>,
    /// The search's path: a position in `preorder`, and how many successors are still to follow.
    path: Vec<(u32, usize)>,
}

impl Cfg {
    pub(crate) const UNREACHED: u32 = u32::MAX;

    pub fn new(body: &Body) -> Self {
        let mut cfg = Self::default();
        cfg.compute(body);
        cfg
    }

    /// Describes `body`, reusing the memory of the last one. Its terminators must be sound.
    pub fn compute(&mut self, body: &Body) {
        self.collect_edges(body);
        self.search(body.block_count());
    }

    /// One for each edge, in order, so a block that has several edges comes up that often in a row.
    /// Unreachable blocks are among them.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        self.predecessors.of(block)
    }

    /// One for each edge, in the order of the terminator.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        self.successors.of(block)
    }

    /// The reachable blocks, each before its successors except along the edges that close a cycle.
    /// Where there is a choice, a branch's first target comes first.
    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    fn collect_edges(&mut self, body: &Body) {
        let Self { successors, predecessors, .. } = self;
        successors.starts.clear();
        successors.blocks.clear();
        successors.starts.push(0);
        for block in body.blocks() {
            body.successors(block).for_each(|target| successors.blocks.push(target));
            successors.starts.push(successors.blocks.len() as u32);
        }

        // A counting sort: each start is first its list's end, and falls as the list fills.
        refill(&mut predecessors.starts, body.block_count() + 1, 0);
        refill(&mut predecessors.blocks, successors.blocks.len(), Block::ENTRY);
        for target in &successors.blocks {
            predecessors.starts[target.index()] += 1;
        }
        let mut total = 0;
        for start in &mut predecessors.starts {
            total += *start;
            *start = total;
        }
        for block in body.blocks().rev() {
            for target in successors.of(block) {
                let start = &mut predecessors.starts[target.index()];
                *start -= 1;
                predecessors.blocks[*start as usize] = block;
            }
        }
    }

    fn search(&mut self, block_count: usize) {
        self.preorder.clear();
        self.reverse_postorder.clear();
        refill(&mut self.positions, block_count, Self::UNREACHED);
        if block_count > 0 {
            self.enter(Block::ENTRY, 0);
        }
        while let Some((position, remaining)) = self.path.last_mut() {
            let (position, block) = (*position, self.preorder[*position as usize].block);
            let targets = &self.successors.of(block)[..*remaining];
            let is_new = |target: &Block| self.positions[target.index()] == Self::UNREACHED;
            if let Some(next) = targets.iter().rposition(is_new) {
                *remaining = next;
                self.enter(targets[next], position);
            } else {
                self.reverse_postorder.push(block);
                self.path.pop();
            }
        }
        self.reverse_postorder.reverse();
    }

    #[inline]
    fn enter(&mut self, block: Block, parent: u32) {
        let position = self.preorder.len() as u32;
        self.positions[block.index()] = position;
        self.preorder.push(Visit { block, parent });
        self.path.push((position, self.successors.of(block).len()));
    }
}

/// Makes `table` hold `length` copies of `value`, in the memory that it has.
#[inline]
pub(crate) fn refill<T: Clone>(table: &mut Vec<T>, length: usize, value: T) {
    table.clear();
    table.resize(length, value);
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// A body in which block `n` has the successors `targets[n]`.
    pub(crate) fn graph(targets: &[impl AsRef<[usize]>]) -> Body {
        let mut body = Body::new(Global::new(0), 0);
        for targets in targets {
            body.start_block();
            let targets = body.add_blocks(targets.as_ref().iter().copied().map(Block::new));
            body.push(
                Op::Host { op: HostOp::IndirectBr, operands: List::EMPTY, targets },
                Type::VOID,
            );
        }
        body
    }

    #[test]
    fn edges_are_counted_and_unreachable_blocks_have_no_place_in_the_order() {
        let mut cfg = Cfg::default();
        cfg.compute(&graph(&[&[3, 2][..], &[], &[1, 1], &[3, 1], &[1]]));
        assert_eq!(cfg.predecessors(Block::new(1)), [2, 2, 3, 4].map(Block::new));
        assert_eq!(cfg.predecessors(Block::ENTRY), []);
        assert_eq!(cfg.reverse_postorder(), [0, 3, 2, 1].map(Block::new));
    }
}
