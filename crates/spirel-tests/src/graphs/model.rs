//! Runs a graph on the host.
//!
//! Lanes run one at a time. Two lanes are active together in a wave operation when they reach it
//! with the same instance of its token: in the same iteration of its loop, and of each loop around
//! that one. That is the rule of LLVM's "Convergent Operation Semantics".

use std::collections::HashMap;

use super::{FUEL, Graph, LANES, MULTIPLIER, TABLE_WORDS};
use crate::vulkan::SUBGROUP_SIZE;

/// A wave operation's block, and the iteration of each loop whose token it depends on.
type Instance = (usize, Vec<u32>);

/// For each lane, its last state and the digest of the active lanes that it saw.
pub fn results(graph: &Graph, table: &[u32]) -> Vec<u32> {
    let runs: Vec<_> = (0..LANES).map(|lane| run(graph, table, lane)).collect();
    let mut active: HashMap<(usize, &Instance), u32> = HashMap::new();
    for (lane, (_, instances)) in runs.iter().enumerate() {
        for instance in instances {
            *active.entry((lane / SUBGROUP_SIZE, instance)).or_default() |= 1 << lane;
        }
    }
    let words = runs.iter().enumerate().flat_map(|(lane, (state, instances))| {
        let masks = instances.iter().map(|instance| active[&(lane / SUBGROUP_SIZE, instance)]);
        [*state, masks.fold(0u32, |digest, mask| digest.wrapping_mul(MULTIPLIER) ^ mask)]
    });
    words.collect()
}

fn run(graph: &Graph, table: &[u32], lane: usize) -> (u32, Vec<Instance>) {
    let (mut state, mut instances) = (table[lane], Vec::new());
    let (mut states, mut iterations) = (vec![0; graph.blocks.len()], vec![0; graph.blocks.len()]);
    let (mut at, mut steps) = (0, 0);
    loop {
        let block = &graph.blocks[at];
        if let Some(lender) = block.lender {
            state ^= match block.has_load {
                true => table[states[lender] as usize % TABLE_WORDS],
                false => states[lender],
            } >> 7;
        }
        state = state.wrapping_add(at as u32).wrapping_mul(MULTIPLIER);
        states[at] = state;
        steps += 1;
        if block.has_wave_operation {
            let scopes = std::iter::successors(block.scope, |&at| graph.blocks[at].outer_scope);
            instances.push((at, scopes.map(|header| iterations[header]).collect()));
        }

        let way = match block.targets.len() {
            0 => return (state, instances),
            ways if steps < FUEL => (state >> 16) as usize % ways,
            _ => graph.way_out(at),
        };
        let next = block.targets[way];
        iterations[next] = if next <= at { iterations[next] + 1 } else { 0 };
        at = next;
    }
}
