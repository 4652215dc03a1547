//! Control-flow graphs as test programs, with what each lane must get from running one.
//!
//! A lane carries a word of state from block to block. Each block scrambles it, and the state picks
//! the branch, so the result depends on the whole path. Each block also burns one unit of fuel, and
//! a lane that has none left takes only forward edges, which ends every run.

pub mod model;
pub mod random;
pub mod shapes;
pub mod text;

/// The lanes of the workgroup that runs a graph.
pub const LANES: usize = 8;

/// How many blocks a lane runs before it makes for the exit.
const FUEL: u32 = 48;

/// The length of the table in `in`, which also has the lanes' first states. Its entries are two
/// words apart, like the results.
pub const TABLE_WORDS: usize = 16;

const MULTIPLIER: u32 = 0x9e37_79b1;

/// Block 0 is the entry, and an edge to a later block is a forward edge.
#[derive(Default)]
pub struct Graph {
    pub blocks: Vec<Block>,
    /// Whether the state is in a variable, as in unoptimized code, or else in phis.
    pub is_in_memory: bool,
    /// Whether it has convergence tokens.
    pub has_tokens: bool,
}

#[derive(Clone, Default)]
pub struct Block {
    /// None for a return. One of any others is a later block.
    pub targets: Vec<usize>,
    /// A dominator whose state this block uses.
    pub lender: Option<usize>,
    /// Whether it also loads through the lender's pointer into the table.
    pub has_load: bool,
    /// The header of the loop whose token this block uses, which is itself for a header.
    pub scope: Option<usize>,
    /// For a header, the loop whose token its own derives from.
    pub outer_scope: Option<usize>,
    /// Whether it asks which lanes are active, and adds the answer to a second word of state.
    pub has_wave_operation: bool,
}

impl Graph {
    /// The position among the targets of `block` that a lane without fuel takes.
    fn way_out(&self, block: usize) -> usize {
        self.blocks[block].targets.iter().position(|&target| target > block).unwrap_or(0)
    }

    /// For each block, one predecessor for each edge.
    fn predecessors(&self) -> Vec<Vec<usize>> {
        let mut predecessors = vec![Vec::new(); self.blocks.len()];
        for (from, block) in self.blocks.iter().enumerate() {
            block.targets.iter().for_each(|&to| predecessors[to].push(from));
        }
        predecessors
    }
}
