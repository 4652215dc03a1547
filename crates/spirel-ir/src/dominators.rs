//! The dominator tree of a body.
//!
//! This is the simple form of Lengauer and Tarjan's algorithm ("A Fast Algorithm for Finding
//! Dominators in a Flowgraph", 1979), which takes O(E log V) on any graph. Semi-NCA and the
//! iterative algorithm are both quadratic on some.

use crate::cfg::refill;
use crate::*;

const NONE: u32 = u32::MAX;

/// A reachable block. Vertices are numbered in depth-first preorder, and every link is such a number.
#[derive(Clone, Copy)]
struct Vertex {
    semidominator: u32,
    dominator: u32,
    /// An ancestor in the search tree, which path compression moves upward.
    ancestor: u32,
    /// The vertex with the least semidominator on the way from here to just below `ancestor`.
    least: u32,
    /// The first of the vertices that this one semidominates, and the next in this one's own list.
    first_waiting: u32,
    next_waiting: u32,
}

/// A block in the dominator tree. The blocks that it dominates have the `size` numbers from `number` on.
#[derive(Clone, Copy)]
struct Place {
    parent: Block,
    number: u32,
    size: u32,
}

#[derive(Default)]
pub struct Dominators {
    places: Vec<Place>,
    vertices: Vec<Vertex>,
    path: Vec<u32>,
}

impl Dominators {
    /// Describes the body that `cfg` does, reusing the memory of the last one.
    pub fn compute(&mut self, cfg: &Cfg) {
        self.find_dominators(cfg);
        self.number_tree(cfg);
    }

    /// `None` for the entry and for unreachable blocks.
    #[inline]
    pub fn immediate(&self, block: Block) -> Option<Block> {
        (block != Block::ENTRY && self.is_reachable(block))
            .then(|| self.places[block.index()].parent)
    }

    /// Whether every path from the entry to `block` meets `dominator`. That holds for the block
    /// itself, and for any `dominator` if there is no such path.
    #[inline]
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        let (outer, inner) = (self.places[dominator.index()], self.places[block.index()]);
        inner.number.wrapping_sub(outer.number) < outer.size || inner.size == 0
    }

    /// The position of a reachable block in a preorder walk of the tree.
    #[inline]
    pub fn preorder_number(&self, block: Block) -> u32 {
        self.places[block.index()].number
    }

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.places[block.index()].size != 0
    }

    fn find_dominators(&mut self, cfg: &Cfg) {
        self.vertices.clear();
        self.vertices.extend(cfg.preorder.iter().enumerate().map(|(own, visit)| Vertex {
            semidominator: own as u32,
            dominator: visit.parent,
            ancestor: visit.parent,
            least: own as u32,
            first_waiting: NONE,
            next_waiting: NONE,
        }));

        for (own, visit) in cfg.preorder.iter().enumerate().rev() {
            let mut waiting = self.vertices[own].first_waiting;
            while waiting != NONE {
                let least = self.least_on_path(waiting, own as u32);
                let is_immediate = self.vertices[least as usize].semidominator == own as u32;
                let vertex = &mut self.vertices[waiting as usize];
                vertex.dominator = if is_immediate { own as u32 } else { least };
                waiting = vertex.next_waiting;
            }

            let mut semidominator = visit.parent;
            for predecessor in cfg.predecessors(visit.block) {
                semidominator = semidominator.min(match cfg.positions[predecessor.index()] {
                    Cfg::UNREACHED => continue,
                    earlier if earlier <= own as u32 => earlier,
                    later => {
                        let least = self.least_on_path(later, own as u32);
                        self.vertices[least as usize].semidominator
                    }
                });
            }
            self.vertices[own].semidominator = semidominator;
            // With its parent as the semidominator, a vertex has its dominator already.
            if semidominator != visit.parent {
                let first = &mut self.vertices[semidominator as usize].first_waiting;
                self.vertices[own].next_waiting = std::mem::replace(first, own as u32);
            }
        }

        for own in 0..self.vertices.len() {
            let Vertex { semidominator, dominator, .. } = self.vertices[own];
            if dominator != semidominator {
                self.vertices[own].dominator = self.vertices[dominator as usize].dominator;
            }
        }
    }

    /// The vertex with the least semidominator among `start` and its ancestors that come after `current`.
    fn least_on_path(&mut self, start: u32, current: u32) -> u32 {
        let mut top = start;
        while self.vertices[top as usize].ancestor > current {
            self.path.push(top);
            top = self.vertices[top as usize].ancestor;
        }
        let Vertex { ancestor, mut least, .. } = self.vertices[top as usize];
        while let Some(below) = self.path.pop() {
            let semidominator = |vertex: u32| self.vertices[vertex as usize].semidominator;
            let own = self.vertices[below as usize].least;
            if semidominator(own) < semidominator(least) {
                least = own;
            }
            let vertex = &mut self.vertices[below as usize];
            (vertex.ancestor, vertex.least) = (ancestor, least);
        }
        least
    }

    /// A dominator comes first in the preorder, so sizes add up backward and numbers spread forward.
    fn number_tree(&mut self, cfg: &Cfg) {
        let places = &mut self.places;
        refill(places, cfg.positions.len(), Place { parent: Block::ENTRY, number: 0, size: 0 });
        for (visit, vertex) in cfg.preorder.iter().zip(&self.vertices).rev() {
            let (block, parent) = (visit.block, cfg.preorder[vertex.dominator as usize].block);
            let size = places[block.index()].size + 1;
            // For now the number is relative to the parent's: after the siblings seen so far.
            let number = places[parent.index()].size + 1;
            places[parent.index()].size += size;
            places[block.index()] = Place { parent, number, size };
        }
        for visit in cfg.preorder.iter().skip(1) {
            let parent = places[visit.block.index()].parent;
            places[visit.block.index()].number += places[parent.index()].number;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cfg::tests::graph;

    fn reaches(targets: &[Vec<usize>], goal: usize, avoided: Option<usize>) -> bool {
        let (mut seen, mut open) = (vec![false; targets.len()], vec![0]);
        while let Some(block) = open.pop() {
            if Some(block) != avoided && !std::mem::replace(&mut seen[block], true) {
                open.extend(&targets[block]);
            }
        }
        seen[goal]
    }

    #[test]
    fn random_graphs_agree_with_the_definition() {
        let (mut cfg, mut dominators) = (Cfg::default(), Dominators::default());
        let mut state = 1u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % bound
        };
        for _ in 0..1000 {
            let count = 2 + below(14);
            let targets: Vec<Vec<usize>> = (0..count)
                .map(|_| (0..1 + below(3)).map(|_| 1 + below(count - 1)).collect())
                .collect();
            cfg.compute(&graph(&targets));
            dominators.compute(&cfg);
            for block in (0..count).map(Block::new) {
                assert_eq!(dominators.is_reachable(block), reaches(&targets, block.index(), None));
                for other in (0..count).map(Block::new) {
                    let expected = !reaches(&targets, block.index(), Some(other.index()));
                    assert_eq!(dominators.dominates(other, block), expected, "{targets:?}");
                    if let Some(immediate) = dominators.immediate(block) {
                        let is_strict = expected && other != block;
                        assert_eq!(dominators.dominates(other, immediate), is_strict);
                    }
                }
            }
        }
    }

    #[test]
    fn a_long_chain_with_a_common_exit_needs_no_recursion() {
        let exit = 200_000;
        let targets: Vec<_> = (1..=exit).map(|next| vec![exit, next]).chain([vec![]]).collect();
        let (mut cfg, mut dominators) = (Cfg::default(), Dominators::default());
        cfg.compute(&graph(&targets));
        dominators.compute(&cfg);
        assert_eq!(dominators.immediate(Block::new(exit)), Some(Block::ENTRY));
        assert_eq!(dominators.immediate(Block::new(exit - 1)), Some(Block::new(exit - 2)));
    }
}
