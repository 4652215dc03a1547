//! Mends the uses that their definitions no longer dominate.
//!
//! A value goes through a variable, which promotion turns into phis. An image or a sampler can be in
//! neither, but loading one has no effect, so it is loaded again at the use, through a new access
//! chain. No other pointer can be parted from its one use.

use foldhash::HashMap;
use spirel_ir::*;

use crate::shader::dominance::{Ancestors, DominatorTree};
use crate::shader::promote::allocate;
use crate::target::space;

/// The body must have no phis, and each definition ahead of its uses. Only where loops `are_flattened`
/// can a value have to last from one iteration to the next.
pub fn run(module: &Module, body: &mut Body, are_flattened: bool) {
    let tree = DominatorTree::new(body);
    let mut homes = vec![Block::ENTRY; body.inst_count()];
    for block in body.blocks() {
        body.insts(block).for_each(|inst| homes[inst.index()] = block);
    }
    let repair = Repair { module, body, tree: &tree, homes };
    let Some(mut starts) = repair.survey() else { return };
    if are_flattened {
        starts.iter_mut().for_each(|(start, _)| *start = Block::ENTRY);
    }
    starts.sort_unstable();
    *body = repair.rewrite(&starts);
}

struct Repair<'a> {
    module: &'a Module,
    body: &'a Body,
    tree: &'a DominatorTree,
    homes: Vec<Block>,
}

impl Repair<'_> {
    /// Calls `see` with each operand of `inst` that is out of reach in `block`.
    fn for_each_lost(&self, inst: Inst, block: Block, mut see: impl FnMut(Inst)) {
        if !matches!(self.body[inst].op, Op::Debug { .. }) {
            self.body.for_each_operand(inst, |operand| {
                let is_lost =
                    |at: &Inst| !self.tree.dominators.dominates(self.homes[at.index()], block);
                operand.as_inst().filter(is_lost).into_iter().for_each(&mut see);
            });
        }
    }

    fn is_remade(&self, inst: Inst) -> bool {
        match self.body[inst].op {
            Op::Gep { .. } => true,
            Op::Load { pointer, .. } => {
                let ty = self.body.type_of(self.module, pointer);
                self.module.types.address_space(ty) == Some(space::CONSTANT)
            }
            _ => false,
        }
    }

    /// Each value that needs a variable, after the block where that variable's life begins.
    /// `None` if nothing is out of reach.
    fn survey(&self) -> Option<Vec<(Block, Inst)>> {
        let (mut starts, mut ancestors, mut pending) = (HashMap::default(), None, Vec::new());
        for (user, _) in self.body.iter() {
            let block = self.homes[user.index()];
            self.for_each_lost(user, block, |operand| pending.push(operand));
            while let Some(lost) = pending.pop() {
                let ancestors = ancestors.get_or_insert_with(|| Ancestors::new(self.tree));
                if self.is_remade(lost) {
                    self.for_each_lost(lost, block, |operand| pending.push(operand));
                } else {
                    let start = starts.entry(lost).or_insert(self.homes[lost.index()]);
                    *start = ancestors.common(*start, block);
                }
            }
        }
        ancestors.map(|_| starts.into_iter().map(|(value, start)| (start, value)).collect())
    }

    fn rewrite(&self, starts: &[(Block, Inst)]) -> Body {
        let body = self.body;
        let (mut variables, mut started) = (vec![None; body.inst_count()], 0);
        let mut rewriter = Rewriter::new(self.module, body);
        let Ok(()) = rewriter.walk(|out, inst| {
            if inst.index() == body.params().len() {
                for &(_, value) in starts {
                    variables[value.index()] = Some(allocate(out, body[value].ty, None));
                }
            }
            let block = out.current_block();
            while let Some(&(_, value)) = starts.get(started).filter(|&&(start, _)| start == block)
                && let Some(variable) = variables[value.index()]
            {
                let undefined = self.module.const_undef(body[value].ty).into();
                out.store(variable, undefined, Access::default());
                started += 1;
            }
            self.copy(out, &variables, inst);
            if let Some(variable) = variables[inst.index()] {
                let value = out.get(inst.into());
                out.store(variable, value, Access::default());
            }
            Ok::<_, std::convert::Infallible>(())
        });
        rewriter.finish()
    }

    /// Copies `inst` into the current block, after whatever brings its operands within reach.
    fn copy(&self, out: &mut Rewriter, variables: &[Option<Value>], inst: Inst) {
        let mut fetched = smallvec::SmallVec::<[(Inst, Value, Value); 4]>::new();
        self.for_each_lost(inst, out.current_block(), |lost| {
            let original = out.get(lost.into());
            let value = match variables[lost.index()] {
                Some(variable) => out.load(self.body[lost].ty, variable, Access::default()),
                None => {
                    self.copy(out, variables, lost);
                    out.get(lost.into())
                }
            };
            out.set(lost, original);
            fetched.push((lost, original, value));
        });
        fetched.iter().for_each(|&(lost, _, value)| out.set(lost, value));
        out.copy(inst);
        fetched.iter().for_each(|&(lost, original, _)| out.set(lost, original));
    }
}
