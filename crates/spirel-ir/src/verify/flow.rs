//! The structure of a body: its parameters, its blocks, and which values reach where.

use super::instructions::BlockChecker;
use super::{Checked, Error, Fault, Rules, Shape};
use crate::cfg::refill;
use crate::*;

/// Checks bodies, one after another, with memory that it keeps between them.
#[derive(Default)]
pub struct Verifier {
    cfg: Cfg,
    dominators: Dominators,
    /// The block of each instruction; filled only for bodies of several blocks.
    homes: Vec<Block>,
    edges: Vec<Edge>,
    cases: Vec<u32>,
}

/// What the phis being checked have said about a block as their predecessor.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// The latest block that this one was found to lead to. Nothing leads to the entry.
    target: Block,
    /// The latest phi that named this block, and the value that it gave.
    incoming: Option<(Inst, Value)>,
}

/// A body whose blocks are sound, with what is needed to look up its operands.
#[derive(Clone, Copy)]
pub(super) struct Values<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) body: &'a Body,
    dominators: &'a Dominators,
    homes: &'a [Block],
}

impl Verifier {
    /// Checks one body. The module's own tables are for [`module`](super::module) to check.
    pub fn body(&mut self, module: &Module, body: &Body) -> Result<Shape, Error> {
        self.check(Rules { module }, body).map_err(|fault| fault.in_symbol(Some(body.function)))
    }

    fn check(&mut self, rules: Rules, body: &Body) -> Checked<Shape> {
        let result = signature(rules, body)?;
        terminators(body)?;
        let mut is_tidy = body.block_count() == 1 || self.analyze(body);

        let values = Values { rules, body, dominators: &self.dominators, homes: &self.homes };
        for block in body.blocks() {
            let phi_count = body.phis(block).count();
            if phi_count > 0 {
                let predecessors =
                    if block == Block::ENTRY { &[] } else { self.cfg.predecessors(block) };
                let names_each_once = values.phis(block, predecessors, &mut self.edges)?;
                is_tidy &= names_each_once && block != Block::ENTRY;
            }
            BlockChecker::new(values, block, result, &mut self.cases).check(phi_count)?;
        }
        Ok(Shape { is_tidy })
    }

    /// Returns whether every block is reachable and comes after its immediate dominator.
    fn analyze(&mut self, body: &Body) -> bool {
        self.cfg.compute(body);
        self.dominators.compute(&self.cfg);
        refill(&mut self.edges, body.block_count(), Edge::default());
        self.homes.clear();
        for block in body.blocks() {
            self.homes.resize(body.terminator(block).index() + 1, block);
        }
        let follows_dominator =
            |block| self.dominators.immediate(block).is_some_and(|other| other < block);
        body.blocks().skip(1).all(follows_dominator)
    }
}

/// Returns the type that the function returns.
fn signature(rules: Rules, body: &Body) -> Checked<Type> {
    let global = &rules.module.globals[body.function];
    let Some(signature) = global.as_function().and(rules.module.types.signature(global.ty)) else {
        refuse!("only a function can have a body");
    };
    let params = body.params().map(|param| (body[param].op, body[param].ty));
    let matches = params.eq(signature.params.iter().map(|&ty| (Op::Param, ty)));
    require!(matches, "the parameters are not those of {}", rules.show(global.ty));
    Ok(signature.result)
}

/// Checks what the control-flow graph rests on.
fn terminators(body: &Body) -> Checked {
    require!(body.block_count() > 0, "a function's body needs at least one block");
    for block in body.blocks() {
        require!(body.insts(block).len() > 0, "a block is empty");
        terminator(body, block).map_err(|fault| fault.at(body.terminator(block)))?;
    }
    Ok(())
}

#[inline]
fn terminator(body: &Body, block: Block) -> Checked {
    let is_terminator = body[body.terminator(block)].op.is_terminator();
    require!(is_terminator, "a block must end with a terminator, such as `br` or `ret`");
    body.successors(block).try_for_each(|target| {
        require!(target != Block::ENTRY, "nothing may branch to the entry block");
        require!(target.index() < body.block_count(), "the target block does not exist");
        Ok(())
    })
}

impl Values<'_> {
    /// The type of a value, which need not be available.
    #[inline(always)]
    pub(super) fn type_of(&self, value: Value) -> Checked<Type> {
        match value.kind() {
            ValueKind::Const(constant) => {
                let data = &self.rules.module.constants[constant];
                require!(
                    !matches!(data.kind, ConstKind::InlineAsm(_)),
                    "inline assembly can only be called"
                );
                Ok(data.ty)
            }
            ValueKind::Inst(inst) => {
                require!(inst.index() < self.body.inst_count(), "an operand does not exist");
                Ok(self.body[inst].ty)
            }
        }
    }

    /// The type of a value that `user`, in `block`, needs.
    #[inline(always)]
    pub(super) fn type_at(&self, value: Value, user: Inst, block: Block) -> Checked<Type> {
        let ty = self.type_of(value)?;
        if let Some(definition) = value.as_inst() {
            require!(
                self.is_available(definition, user, block),
                "an operand is used where its definition does not dominate: some path gets here without it"
            );
        }
        Ok(ty)
    }

    #[inline]
    fn is_available(&self, definition: Inst, user: Inst, block: Block) -> bool {
        if self.body.block_count() == 1 {
            return definition < user;
        }
        match self.homes[definition.index()] {
            home if home == block => definition < user || !self.dominators.is_reachable(block),
            home => self.dominators.dominates(home, block),
        }
    }

    /// Checks the phis of `block`, and returns whether they name each predecessor just once.
    fn phis(&self, block: Block, predecessors: &[Block], edges: &mut [Edge]) -> Checked<bool> {
        let mut distinct = 0;
        for predecessor in predecessors {
            let earlier = std::mem::replace(&mut edges[predecessor.index()].target, block);
            distinct += usize::from(earlier != block);
        }
        let mut names_each_once = true;
        for phi in self.body.phis(block) {
            names_each_once &=
                self.phi(phi, block, distinct, edges).map_err(|fault| fault.at(phi))?;
        }
        Ok(names_each_once)
    }

    #[inline]
    fn phi(
        &self,
        phi: Inst,
        block: Block,
        predecessor_count: usize,
        edges: &mut [Edge],
    ) -> Checked<bool> {
        let InstData { op: Op::Phi { values, blocks, .. }, ty } = self.body[phi] else {
            return Ok(true);
        };
        let (values, blocks) = (&self.body[values], &self.body[blocks]);
        require!(values.len() == blocks.len(), "a phi needs one block for each of its values");
        self.rules.choice(ty, ty)?;

        let mut named = 0;
        for (&value, &source) in values.iter().zip(blocks) {
            let leads_here = |edge: &&mut Edge| edge.target == block && block != Block::ENTRY;
            let Some(edge) = edges.get_mut(source.index()).filter(leads_here) else {
                refuse!("the phi names a block that does not branch to its own");
            };
            match edge.incoming.replace((phi, value)) {
                Some((user, earlier)) if user == phi => {
                    require!(earlier == value, "the phi has different values for one predecessor");
                }
                _ => named += 1,
            }
            // The value is needed on the edge, which is just past the terminator.
            let edge_start = Inst::new(self.body.terminator(source).index() + 1);
            let found = self.type_at(value, edge_start, source)?;
            self.rules.expect("an incoming value", found, ty)?;
        }
        require!(
            named == predecessor_count,
            "the phi has values for only {named} of its block's {predecessor_count} predecessors"
        );
        Ok(named == values.len())
    }
}
