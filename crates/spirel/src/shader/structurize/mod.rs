//! Gives any control-flow graph the nested structure that Vulkan requires.
//!
//! No block is duplicated. A branch that the structure cannot take directly notes its target in a
//! variable and falls out of the constructs that it is in, and each block that it passes on the way
//! is guarded by a test of that variable. So the output is linear in the input, and all the lanes
//! that reach a block in one iteration of its loop run it together, as wave operations need.
//!
//! 1. [`phis`] puts phis in variables, so that edges can move freely.
//! 2. [`funnel`] gives one header to each cycle that has several entries, and to loops that nest too
//!    deeply.
//! 3. [`loops`] finds the loops, each with the users of its convergence tokens.
//! 4. [`regions`] arranges blocks and loops in a tree, and [`emit`] writes the tree out.
//! 5. [`repair`] mends the uses that their definitions no longer dominate, and the variables become
//!    phis again.

mod emit;
mod funnel;
mod loops;
mod phis;
mod regions;
mod repair;

use spirel_ir::{Block, Body, EntityRef, Md, Module, Program};

pub use self::loops::Loops;
use self::regions::Regions;
use super::dominance::DominatorTree;
use super::promote;
use crate::fault::Result;

/// What promotion may spend on any function. It is small, to keep the output linear.
const PROMOTION_BUDGET: usize = 1 << 12;

/// The selection or loop that a block is the header of.
#[derive(Clone, Copy)]
pub struct Construct {
    pub merge: Block,
    /// A loop has one.
    pub continue_target: Option<Block>,
    /// The `!llvm.loop` of a loop, or the `!hlsl.controlflow.hint` of a selection.
    pub hint: Option<Md>,
}

/// The constructs of one function.
#[derive(Default)]
pub struct Structure(Vec<Option<Construct>>);

impl Structure {
    #[inline]
    pub fn headed_by(&self, block: Block) -> Option<Construct> {
        *self.0.get(block.index())?
    }
}

/// Returns the structure of each body. It names blocks, which no later pass may renumber.
pub fn run(Program { module, bodies }: &mut Program) -> Result<Vec<Structure>> {
    bodies.iter_mut().map(|body| structurize(module, body)).collect()
}

fn structurize(module: &Module, body: &mut Body) -> Result<Structure> {
    if body.block_count() == 1 {
        return Ok(Structure::default());
    }
    *body = phis::demote(module, body);
    let mut tree = DominatorTree::new(body);
    if let Some(reducible) = funnel::irreducible_cycles(module, body, &tree) {
        *body = reducible;
        tree = DominatorTree::new(body);
    }
    let mut loops = Loops::find(body, &tree);
    let flattened = funnel::deep_loops(module, body, &tree, &loops)?;
    let is_flattened = flattened.is_some();
    if let Some(flattened) = flattened {
        *body = flattened;
        tree = DominatorTree::new(body);
        loops = Loops::find(body, &tree);
    }

    let regions = Regions::build(module, body, &tree, &loops);
    let structure;
    (*body, structure) = emit::run(module, body, &tree, &loops, &regions);
    repair::run(module, body, is_flattened);
    promote::run(module, body, PROMOTION_BUDGET);
    Ok(structure)
}
