//! Graphs that grow along one axis each, to show that the output keeps in proportion.

use super::{Block, Graph};

/// The targets of a block, given its number and the number of blocks. The last block returns.
type Targets = fn(usize, usize) -> Vec<usize>;

pub const SHAPES: [(&str, Targets); 7] = [
    ("early-exits", |block, count| vec![count - 1, block + 1]),
    ("nested-branches", |block, count| match block < count / 2 {
        true => vec![block + 1, count - 1 - block],
        false => vec![block + 1],
    }),
    ("nested-loops", |block, count| match block < count / 2 {
        true => vec![block + 1],
        false => vec![count - 1 - block, block + 1],
    }),
    ("ladder", |block, count| vec![block + 1, (block + 2).min(count - 1)]),
    ("two-way-ladder", |block, count| {
        vec![(block + 2).min(count - 1), block.max(2) - 1, block + 1]
    }),
    ("many-breaks", |block, count| match block {
        0 => vec![1],
        _ if block < count / 2 - 1 => vec![block + count / 2, block + 1],
        _ if block == count / 2 - 1 => vec![1, block + 1],
        _ => vec![count - 1],
    }),
    (
        "fall-through",
        |block, count| if block == 0 { (1..count).collect() } else { vec![block + 1] },
    ),
];

pub fn graph(targets: Targets, count: usize) -> Graph {
    let mut graph = Graph { blocks: vec![Block::default(); count], ..Graph::default() };
    for (index, block) in graph.blocks.iter_mut().enumerate().take(count - 1) {
        block.targets = targets(index, count);
    }
    // A block's only predecessor dominates it.
    for (index, predecessors) in graph.predecessors().into_iter().enumerate() {
        graph.blocks[index].lender = (predecessors.len() == 1).then(|| predecessors[0]);
    }
    graph
}
