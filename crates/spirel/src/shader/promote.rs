//! Turns the stack slots that are only loaded and stored whole into SSA values.
//!
//! This is the construction of Cytron and others ("Efficiently Computing Static Single Assignment
//! Form", 1991). A slot whose first store dominates every access gets no phi outside that store's
//! reach, which spares most of the dead ones. SSA form can be quadratic in the size of a function,
//! so there is a budget, past which a slot that needs phis stays in memory.

use smallvec::SmallVec;
use spirel_ir::*;

use super::dominance::{DominatorTree, Frontiers};

/// The steps of placing phis that each instruction adds to the budget.
const BUDGET_PER_INST: usize = 2;

/// An instruction of SPIR-V has fewer than 2^16 words, and an input takes two.
const MAX_INPUTS: usize = 32_000;

struct Variable {
    ty: Type,
    is_promoted: bool,
    /// The block whose store comes ahead of every other access, or else the entry.
    scope: Option<Block>,
    stores: SmallVec<[Block; 2]>,
    /// What it holds at the point that renaming has reached.
    current: Value,
}

struct Phi {
    block: Block,
    variable: usize,
    inputs: SmallVec<[(Value, Block); 2]>,
    is_used: bool,
}

struct Promotion<'a> {
    body: &'a Body,
    variables: Vec<Variable>,
    /// The variable of each stack slot.
    numbers: Vec<Option<u32>>,
    /// By block. Until they are written, they are numbered on from the body's last instruction.
    phis: Vec<Phi>,
}

/// A new stack slot, of the kind that can be promoted.
pub fn allocate(out: &mut Builder, allocated: Type, initial: Option<Const>) -> Value {
    let count = out.int(Type::I32, 1);
    let pointer = out.push(Op::Alloca { align: Align::UNSPECIFIED, allocated, count }, Type::PTR);
    if let Some(value) = initial {
        out.store(pointer, value.into(), Access::default());
    }
    pointer
}

/// Returns whether anything changed. The blocks keep their numbers.
pub fn run(module: &Module, body: &mut Body, budget: usize) -> bool {
    let Some(mut promotion) = Promotion::survey(module, body) else { return false };
    let tree = DominatorTree::new(body);
    promotion.find_stores(&tree);
    promotion.place_phis(&tree, budget + BUDGET_PER_INST * body.inst_count());
    if !promotion.variables.iter().any(|variable| variable.is_promoted) {
        return false;
    }
    let loaded = promotion.rename(&tree);
    promotion.mark_used_phis(&loaded);
    *body = promotion.rewrite(module, &loaded);
    true
}

impl<'a> Promotion<'a> {
    fn survey(module: &Module, body: &'a Body) -> Option<Self> {
        let mut this = Self { body, variables: Vec::new(), numbers: Vec::new(), phis: Vec::new() };
        for inst in body.insts(Block::ENTRY) {
            if let Op::Alloca { allocated: ty, count, .. } = body[inst].op
                && module.as_bits(count) == Some(1)
            {
                this.numbers.resize(inst.index(), None);
                this.numbers.push(Some(this.variables.len() as u32));
                let (current, stores) = (module.const_undef(ty).into(), SmallVec::new());
                this.variables.push(Variable {
                    ty,
                    is_promoted: true,
                    scope: None,
                    stores,
                    current,
                });
            }
        }
        this.variables.first()?;
        for (inst, data) in body.iter() {
            let whole = match data.op {
                Op::Debug { .. } => continue,
                Op::Load { access, pointer } if !access.volatile => Some((pointer, data.ty)),
                Op::Store { access, pointer, value } if !access.volatile && value != pointer => {
                    Some((pointer, body.type_of(module, value)))
                }
                _ => None,
            };
            body.for_each_operand(inst, |operand| {
                if let Some(number) = this.variable(operand) {
                    let variable = &mut this.variables[number];
                    variable.is_promoted = whole == Some((operand, variable.ty));
                }
            });
        }
        this.variables.iter().any(|variable| variable.is_promoted).then_some(this)
    }

    #[inline]
    fn variable(&self, pointer: Value) -> Option<usize> {
        let number = (*self.numbers.get(pointer.as_inst()?.index())?)? as usize;
        self.variables[number].is_promoted.then_some(number)
    }

    /// The variable that `inst` accesses, and what it stores there.
    #[inline]
    fn access(&self, inst: Inst) -> Option<(usize, Option<Value>)> {
        match self.body[inst].op {
            Op::Load { pointer, .. } => Some((self.variable(pointer)?, None)),
            Op::Store { pointer, value, .. } => Some((self.variable(pointer)?, Some(value))),
            _ => None,
        }
    }

    fn find_stores(&mut self, tree: &DominatorTree) {
        for &block in &tree.preorder {
            for inst in self.body.insts(block) {
                let Some((number, stored)) = self.access(inst) else { continue };
                let variable = &mut self.variables[number];
                variable.scope = match variable.scope {
                    None if stored.is_some() => Some(block),
                    Some(scope) if tree.dominators.dominates(scope, block) => Some(scope),
                    _ => Some(Block::ENTRY),
                };
                if stored.is_some() && variable.stores.last() != Some(&block) {
                    variable.stores.push(block);
                }
            }
        }
    }

    fn place_phis(&mut self, tree: &DominatorTree, mut budget: usize) {
        let mut frontiers: Option<Option<Frontiers>> = None;
        let mut has_phi_of = vec![usize::MAX; self.body.block_count()];
        for (number, variable) in self.variables.iter_mut().enumerate() {
            let Some(scope) = variable.scope else { continue };
            let mut pending = std::mem::take(&mut variable.stores);
            pending.retain(|block| *block != scope);
            let placed = self.phis.len();
            let mut place = || {
                while let Some(block) = pending.pop() {
                    let frontiers = frontiers.get_or_insert_with(|| tree.frontiers(4 * budget));
                    for &join in &frontiers.as_ref()?[block.index()] {
                        budget = budget.checked_sub(1)?;
                        if join != scope
                            && tree.dominators.dominates(scope, join)
                            && std::mem::replace(&mut has_phi_of[join.index()], number) != number
                        {
                            let count = tree.cfg.predecessors(join).len();
                            budget = budget.checked_sub(count).filter(|_| count <= MAX_INPUTS)?;
                            let (inputs, is_used) = (SmallVec::new(), false);
                            self.phis.push(Phi { block: join, variable: number, inputs, is_used });
                            pending.push(join);
                        }
                    }
                }
                Some(())
            };
            if place().is_none() {
                variable.is_promoted = false;
                self.phis.truncate(placed);
            }
        }
        self.phis.sort_by_key(|phi| phi.block);
    }

    fn phis_of(&self, block: Block) -> std::ops::Range<usize> {
        self.phis.partition_point(|phi| phi.block < block)
            ..self.phis.partition_point(|phi| phi.block <= block)
    }

    /// Fills in the phis. Returns, for each load, the value that it finds.
    fn rename(&mut self, tree: &DominatorTree) -> Vec<Option<Value>> {
        let body = self.body;
        let mut loaded = vec![None; body.inst_count()];
        // Each assignment on the way down the tree, with the value that it hides.
        let mut hidden: Vec<(Block, usize, Value)> = Vec::new();
        for &block in &tree.preorder {
            while let Some((_, number, value)) =
                hidden.pop_if(|(owner, ..)| !tree.dominators.dominates(*owner, block))
            {
                self.variables[number].current = value;
            }
            let mut assign = |variables: &mut [Variable], number: usize, value| {
                let old = std::mem::replace(&mut variables[number].current, value);
                hidden.push((block, number, old));
            };
            for phi in self.phis_of(block) {
                let value = Inst::new(body.inst_count() + phi).into();
                assign(&mut self.variables, self.phis[phi].variable, value);
            }
            for inst in body.insts(block) {
                match self.access(inst) {
                    Some((number, None)) => {
                        loaded[inst.index()] = Some(self.variables[number].current);
                    }
                    Some((number, Some(value))) => assign(&mut self.variables, number, value),
                    None => {}
                }
            }
            for &successor in tree.cfg.successors(block) {
                let phis = self.phis_of(successor);
                for phi in &mut self.phis[phis] {
                    if phi.inputs.last().is_some_and(|&(_, from)| from == block) {
                        break;
                    }
                    phi.inputs.push((self.variables[phi.variable].current, block));
                }
            }
        }
        loaded
    }

    /// The number of the new phi that `value` is.
    fn as_phi(&self, value: Value) -> Option<usize> {
        value.as_inst()?.index().checked_sub(self.body.inst_count())
    }

    fn mark_used_phis(&mut self, loaded: &[Option<Value>]) {
        let mut pending: Vec<Value> = loaded.iter().flatten().copied().collect();
        while let Some(value) = pending.pop() {
            if let Some(phi) = self.as_phi(value).map(|phi| &mut self.phis[phi])
                && !std::mem::replace(&mut phi.is_used, true)
            {
                pending.extend(phi.inputs.iter().map(|&(input, _)| input));
            }
        }
    }

    fn rewrite(&self, module: &Module, loaded: &[Option<Value>]) -> Body {
        let mut written: Vec<Option<Inst>> = Vec::with_capacity(self.phis.len());
        let new_value = |rewriter: &Rewriter, written: &[Option<Inst>], value: Value| {
            let phi = self.as_phi(value).and_then(|phi| written[phi]);
            phi.map_or_else(|| rewriter.get(value), Value::from)
        };
        let mut rewriter = Rewriter::new(module, self.body);
        let Ok(()) = rewriter.walk(|rewriter, inst| {
            while let Some(phi) = self.phis.get(written.len())
                && phi.block == rewriter.current_block()
            {
                written.push(phi.is_used.then(|| rewriter.phi(self.variables[phi.variable].ty)));
            }
            if let Some(value) = loaded[inst.index()] {
                rewriter.set(inst, new_value(rewriter, &written, value));
            } else if self.access(inst).is_none() && self.variable(inst.into()).is_none() {
                rewriter.copy(inst);
            }
            Ok::<_, std::convert::Infallible>(())
        });
        for (phi, inst) in self.phis.iter().zip(&written) {
            let Some(inst) = *inst else { continue };
            let renamed = |&(value, from)| (new_value(&rewriter, &written, value), from);
            let inputs: SmallVec<[_; 4]> = phi.inputs.iter().map(renamed).collect();
            rewriter.set_incoming(inst, &inputs);
        }
        rewriter.finish()
    }
}
