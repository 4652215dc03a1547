//! Seeded random graphs.

use super::{Block, Graph};
use crate::random::Random;

/// A set of blocks is one word.
const MAX_BLOCKS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Half of these have cycles with several entries.
    Any,
    /// Reducible, with convergence tokens and wave operations.
    Waves,
}

/// One of a set of blocks.
fn member(random: &Random, set: u64) -> Option<usize> {
    let members: Vec<usize> = (0..MAX_BLOCKS).filter(|block| set >> block & 1 != 0).collect();
    members.get(random.index(members.len())).copied()
}

pub fn graph(kind: Kind, seed: u64) -> Graph {
    let random = &Random::new(seed);
    let most = if random.one_in(8) { MAX_BLOCKS } else { MAX_BLOCKS / 3 };
    let count = 4 + random.index(most - 3);
    let mut graph = acyclic(random, count);
    graph.is_in_memory = random.one_in(3);

    let is_reducible = kind == Kind::Waves || random.one_in(2);
    let (forward_dominators, odds) = (dominators(&graph), random.within(2..=7));
    for (from, block) in graph.blocks.iter_mut().enumerate() {
        let earlier = if is_reducible { forward_dominators[from] } else { (2 << from) - 1 };
        while !block.targets.is_empty() && random.one_in(odds) {
            let Some(to) = member(random, earlier & !1) else { break };
            block.targets.insert(random.index(block.targets.len() + 1), to);
        }
    }

    for (index, set) in dominators(&graph).into_iter().enumerate() {
        graph.blocks[index].lender =
            member(random, set & !(1 << index)).filter(|_| random.one_in(2));
        graph.blocks[index].has_load = random.one_in(12);
    }
    if kind == Kind::Waves {
        add_waves(random, &mut graph);
    }
    graph
}

/// Forward edges alone, which reach every block.
fn acyclic(random: &Random, count: usize) -> Graph {
    let mut graph = Graph { blocks: vec![Block::default(); count], ..Graph::default() };
    let (mut reached, reach) = (1u64, 2 + random.index(6));
    for (from, block) in graph.blocks.iter_mut().enumerate().take(count - 1) {
        let ways = match random.index(12) {
            0 => 0,
            1..=5 => 1,
            6..=10 => 2,
            _ => 3 + random.index(4),
        };
        for _ in 0..ways {
            let later = count - 1 - from;
            let span = if random.one_in(8) { later } else { later.min(reach) };
            block.targets.push(from + 1 + random.index(span));
        }
        if (reached >> (from + 1) & 1) == 0 && !block.targets.contains(&(from + 1)) {
            block.targets.truncate(ways.saturating_sub(1));
            block.targets.insert(random.index(block.targets.len() + 1), from + 1);
        }
        block.targets.iter().for_each(|to| reached |= 1 << to);
    }
    graph
}

/// The dominators of each block, itself included.
fn dominators(graph: &Graph) -> Vec<u64> {
    let predecessors = graph.predecessors();
    let mut sets = vec![u64::MAX; graph.blocks.len()];
    sets[0] = 1;
    for _ in 0..sets.len() {
        for block in 1..sets.len() {
            let common = predecessors[block].iter().fold(u64::MAX, |set, &from| set & sets[from]);
            sets[block] = common | 1 << block;
        }
    }
    sets
}

/// The blocks on the cycles of the loop that `header` heads, if it does.
fn natural_loop(predecessors: &[Vec<usize>], header: usize) -> u64 {
    let mut pending: Vec<usize> = predecessors[header].clone();
    pending.retain(|&from| from >= header);
    let mut members = u64::from(!pending.is_empty()) << header;
    while let Some(block) = pending.pop() {
        if members >> block & 1 == 0 {
            members |= 1 << block;
            pending.extend(&predecessors[block]);
        }
    }
    members
}

/// Gives each block a token. One that only a loop leads to may still use that loop's, as the
/// statements ahead of a `break` do.
fn add_waves(random: &Random, graph: &mut Graph) {
    graph.has_tokens = true;
    let predecessors = graph.predecessors();
    let loops: Vec<u64> =
        (0..graph.blocks.len()).map(|at| natural_loop(&predecessors, at)).collect();
    // The loops whose tokens each block has in reach, outermost first.
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for (index, block) in graph.blocks.iter_mut().enumerate() {
        let mut entering = predecessors[index].iter().filter(|&&from| from < index);
        let mut chain = entering.next().map_or(Vec::new(), |&from| chains[from].clone());
        for &from in entering {
            chain.retain(|header| chains[from].contains(header));
        }
        while chain.pop_if(|header| loops[*header] >> index & 1 == 0 && !random.one_in(3)).is_some()
        {
        }
        block.outer_scope = chain.last().copied();
        chain.extend((loops[index] != 0).then_some(index));
        block.scope = chain.last().copied();
        block.has_wave_operation = !random.one_in(3);
        chains.push(chain);
    }
}
