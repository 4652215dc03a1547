//! Terminators and phis.
//!
//! A phi is written with room for its inputs, which are filled in once the function is done. An
//! input that takes instructions (a cast, or a constant expression) is made at the end of the
//! block that it comes from.

use spirel_ir::{Block, Class, ConstKind, EntityRef, Inst, List, Op, Value};
use spirel_spv::{self as spv, Id, Position, Word, words};

use super::Lowering;
use crate::fault::{Place, Result};
use crate::limits::check_count;
use crate::lower::emitter::{Operand, Words};

#[derive(Default)]
pub(super) struct Phis {
    /// The inputs that may take instructions, by the block that they come from.
    edges: Vec<Edge>,
    next_edge: usize,
    /// Each phi so far, with where its inputs start.
    written: Vec<(Inst, Position)>,
}

#[derive(Clone, Copy)]
struct Edge {
    from: Block,
    phi: Inst,
    slot: u32,
    value: Value,
    made: Option<Id>,
}

impl Lowering<'_, '_> {
    fn takes_instructions(&self, phi: Inst, value: Value) -> bool {
        self.module.types[self.body[phi].ty].class == Class::Pointer
            || value.as_const().is_some_and(|constant| self.out.is_computed(constant))
    }

    fn inputs(&self, phi: Inst) -> (List<Value>, List<Block>) {
        match self.body[phi].op {
            Op::Phi { values, blocks, .. } => (values, blocks),
            _ => (List::EMPTY, List::EMPTY),
        }
    }

    pub(super) fn plan_phis(&mut self) {
        let body = self.body;
        let mut edges = std::mem::take(&mut self.scratch.phis.edges);
        edges.clear();
        for phi in body.blocks().flat_map(|block| body.phis(block)) {
            let (values, blocks) = self.inputs(phi);
            for (slot, (&value, &from)) in (0..).zip(body[values].iter().zip(&body[blocks])) {
                if self.takes_instructions(phi, value) {
                    edges.push(Edge { from, phi, slot, value, made: None });
                }
            }
        }
        edges.sort_by_key(|edge| edge.from);
        self.scratch.phis.edges = edges;
        self.scratch.phis.next_edge = 0;
        self.scratch.phis.written.clear();
    }

    /// The first input to be made settles the type of its phi.
    fn make_inputs_from(&mut self, block: Block) -> Result<()> {
        let mut next = self.scratch.phis.next_edge;
        while let Some(&edge) = self.scratch.phis.edges.get(next).filter(|edge| edge.from == block)
        {
            let phi = match self.scratch.values[edge.phi.index()] {
                Some(phi) => phi,
                None => Operand {
                    ty: self.merged_type(edge.phi, edge.value)?,
                    id: self.out.code.fresh(),
                },
            };
            self.define(edge.phi, phi);
            self.scratch.phis.edges[next].made = Some(self.id_as(edge.value, phi.ty)?);
            next += 1;
        }
        self.scratch.phis.next_edge = next;
        Ok(())
    }

    pub(super) fn phi(&mut self, inst: Inst, blocks: List<Block>) -> Result<Operand> {
        let fresh = || Operand { id: self.out.code.fresh(), ty: self.body[inst].ty };
        let phi = self.scratch.values[inst.index()].unwrap_or_else(fresh);
        let operands: Words =
            self.body[blocks].iter().flat_map(|&from| words![phi.id, self.label(from)]).collect();
        let ty = self.out.type_id(phi.ty)?;
        self.scratch.phis.written.push((inst, self.out.code.position()));
        self.out.code.value_as_iter(phi.id, spv::Op::Phi, ty, &operands);
        Ok(phi)
    }

    pub(super) fn complete_phis(&mut self) -> Result<()> {
        // The opcode, the type and the result come first, and each input is a value and a block.
        let input = |phi: Position, slot: u32| phi + 3 + 2 * slot as usize;
        for at in 0..self.scratch.phis.written.len() {
            let (phi, position) = self.scratch.phis.written[at];
            self.out.set_place(Place::of_inst(self.body, phi));
            for (slot, &value) in (0..).zip(&self.body[self.inputs(phi).0]) {
                if !self.takes_instructions(phi, value) {
                    let id = self.id(value)?;
                    self.out.code.patch(input(position, slot), id);
                }
            }
        }
        let Phis { edges, written, .. } = &self.scratch.phis;
        if !self.scratch.aborts.is_empty() {
            let aborts = std::mem::take(&mut self.scratch.aborts);
            for &(phi, position) in written {
                for (slot, from) in (0..).zip(&self.body[self.inputs(phi).1]) {
                    aborts
                        .get(from)
                        .into_iter()
                        .for_each(|&rest| self.out.code.patch(input(position, slot) + 1, rest));
                }
            }
        }
        for edge in edges {
            if let (Ok(at), Some(id)) =
                (written.binary_search_by_key(&edge.phi, |&(phi, _)| phi), edge.made)
            {
                self.out.code.patch(input(written[at].1, edge.slot), id);
            }
        }
        Ok(())
    }

    pub(super) fn terminator(&mut self, inst: Inst, block: Block) -> Result<()> {
        self.make_inputs_from(block)?;
        match self.body[inst].op {
            Op::Ret { value: None } => self.out.code.emit(spv::Op::Return, []),
            Op::Ret { value: Some(value) } => {
                let value =
                    self.id_as(value, self.out.context.signatures.of(self.body.function)[0])?;
                self.out.code.emit(spv::Op::ReturnValue, words![value]);
            }
            Op::Jump { target } => self.jump(block, target),
            // From SPIR-V 1.6 the two targets must differ.
            Op::Branch { then, otherwise, .. } if then == otherwise => self.jump(block, then),
            Op::Branch { condition, then, otherwise } => {
                let operands = words![self.id(condition)?, self.label(then), self.label(otherwise)];
                self.declare_merge(block);
                self.out.code.emit(spv::Op::BranchConditional, operands);
            }
            Op::Switch { selector, cases, targets } => {
                self.switch(block, selector, &self.body[cases], &self.body[targets])?
            }
            _ => self.out.code.emit(spv::Op::Unreachable, []),
        }
        Ok(())
    }

    fn jump(&mut self, from: Block, target: Block) {
        self.declare_merge(from);
        self.out.code.emit(spv::Op::Branch, words![self.label(target)]);
    }

    fn switch(
        &mut self,
        from: Block,
        selector: Value,
        cases: &[Value],
        targets: &[Block],
    ) -> Result<()> {
        check_count(cases.len(), spv::limits::MAX_CASES, "cases")?;
        let selector = self.operand(selector)?;
        let mut operands: Vec<Word> = words![selector.id, self.label(targets[0])].into();
        for (&case, &target) in cases.iter().zip(&targets[1..]) {
            let bits = match case.as_const().map(|case| &self.module.constants[case].kind) {
                Some(ConstKind::WideBits(words)) => words,
                Some(ConstKind::Bits(bits)) => std::slice::from_ref(bits),
                _ => &[],
            };
            operands.extend(self.out.literal(selector.ty, bits));
            operands.push(self.label(target).into());
        }
        if self.structure.is_some() {
            self.declare_merge(from);
        }
        self.out.code.emit_iter(spv::Op::Switch, &operands);
        Ok(())
    }
}
