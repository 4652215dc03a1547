//! The blocks of a function, and the numbers of its values.

use foldhash::HashMap;

use super::{Printer, calls};
use crate::Intrinsic::{LifetimeEnd, LifetimeStart};
use crate::*;

/// LLVM numbers the parameters, the blocks and the instructions with a result in one sequence.
#[derive(Default)]
struct Numbers {
    values: Vec<u32>,
    blocks: Vec<u32>,
}

impl Numbers {
    fn of(body: &Body) -> Self {
        let mut numbers =
            Self { values: (0..body.params().len() as u32).collect(), blocks: Vec::new() };
        let mut next = numbers.values.len() as u32;
        for block in body.blocks() {
            numbers.blocks.push(next);
            next += 1;
            for inst in body.insts(block) {
                numbers.values.push(next);
                next += u32::from(body[inst].ty != Type::VOID);
            }
        }
        numbers
    }
}

#[derive(Default)]
pub(super) struct Locals {
    numbers: Numbers,
    /// The constants that have been computed by instructions, with the number of each one's name.
    computed: HashMap<Const, Option<usize>>,
    computed_count: usize,
    /// The source of each edge into the block being printed.
    predecessors: Vec<Block>,
    /// The numbers of the blocks in each function that a `blockaddress` names.
    addressed: HashMap<Global, Vec<u32>>,
}

impl Locals {
    pub(super) fn number(body: &Body) -> Self {
        Self { numbers: Numbers::of(body), ..Self::default() }
    }

    pub(super) fn find_addresses_taken(&mut self, module: &Module, bodies: &[Body]) {
        for (_, constant) in module.constants.iter() {
            if let ConstKind::BlockAddress { function, .. } = constant.kind {
                self.addressed.insert(function, Vec::new());
            }
        }
        for body in bodies {
            if let Some(blocks) = self.addressed.get_mut(&body.function) {
                *blocks = Numbers::of(body).blocks;
            }
        }
    }

    /// Makes the entries of a phi that names each predecessor once match the edges.
    pub(super) fn repeat_for_each_edge(&self, entries: &mut Vec<(Value, Block)>) {
        if entries.len() < self.predecessors.len() {
            let values: HashMap<_, _> =
                entries.drain(..).map(|(value, block)| (block, value)).collect();
            entries.extend(
                self.predecessors.iter().filter_map(|block| Some((*values.get(block)?, *block))),
            );
        }
    }

    /// Without the function's body, the block's position stands in for its number.
    pub(super) fn address_taken(&self, function: Global, block: Block) -> u32 {
        let number = self.addressed.get(&function).and_then(|blocks| blocks.get(block.index()));
        number.copied().unwrap_or(block.as_u32())
    }
}

impl Printer<'_> {
    pub(super) fn body(&mut self, body: &Body) -> &mut Self {
        let addressed = std::mem::take(&mut self.locals.addressed);
        self.locals = Locals { addressed, ..Locals::number(body) };
        for (inst, _) in body.iter() {
            body.for_each_operand(inst, |value| {
                _ = value.as_const().map(|constant| self.compute(body, constant))
            });
        }

        let cfg = Cfg::new(body);
        for block in body.blocks() {
            cfg.predecessors(block).clone_into(&mut self.locals.predecessors);
            if block != Block::ENTRY {
                let number = self.locals.numbers.blocks[block.index()];
                self.text("\n").show(number).text(":\n");
            }
            for inst in body.insts(block) {
                self.line(body, inst);
            }
        }
        self
    }

    fn line(&mut self, body: &Body, inst: Inst) -> &mut Self {
        match body[inst].op {
            Op::Bundle { .. } | Op::Host { op: HostOp::Invoke | HostOp::CallBr, .. } => self,
            Op::Intrinsic {
                intrinsic: marker @ (LifetimeStart | LifetimeEnd),
                flags,
                attributes,
                args,
            } => {
                let variable = calls::marked_variable(self.module, body, body[args][0]);
                self.optional(variable, |p, variable| {
                    p.text("  ").intrinsic_call(
                        body,
                        inst,
                        marker,
                        flags,
                        attributes,
                        &[variable.into()],
                    );
                    p.instruction_metadata(body, inst).text("\n")
                })
            }
            // LLVM has no spelling for a record that lacks its location or its variable.
            Op::Debug { .. } if body.location(inst).is_none() => self,
            Op::Debug { variable, .. } if self.module.metadata[variable] == Node::Null => self,
            Op::Debug { .. } => self.text("    ").instruction(body, inst).text("\n"),
            _ => {
                self.text("  ").instruction(body, inst).instruction_metadata(body, inst).text("\n")
            }
        }
    }

    fn instruction_metadata(&mut self, body: &Body, inst: Inst) -> &mut Self {
        let parts = || std::iter::once(inst).chain(calls::continuation(body, inst));
        let location = parts().find_map(|part| body.location(part));
        self.optional(location, |p, location| p.text(", !dbg ").location(location));
        self.attachments(", ", parts().flat_map(|part| body.attachments_of(part)))
    }

    /// Older input has constant expressions that LLVM no longer reads. If `constant` holds one,
    /// this writes instructions that compute it, and returns the number in the last one's name.
    fn compute(&mut self, body: &Body, constant: Const) -> Option<usize> {
        let ConstData { ty, ref kind, .. } = self.module.constants[constant];
        if kind.parts().is_empty() {
            return None;
        }
        if let Some(&known) = self.locals.computed.get(&constant) {
            return known;
        }
        let computed_parts =
            kind.parts().iter().filter_map(|&part| self.compute(body, part)).count();
        let number = match kind {
            ConstKind::Expr(expr) if computed_parts > 0 || !is_still_constant(expr.op) => {
                let operands = Vec::from_iter(expr.operands.iter().map(|&operand| operand.into()));
                let number = self.open_computed();
                self.operation(body, expr.op, expr.flags, &operands, ty).text("\n");
                Some(number)
            }
            _ if computed_parts > 0 => self.compute_members(body, constant),
            _ => None,
        };
        self.locals.computed.insert(constant, number);
        number
    }

    fn compute_members(&mut self, body: &Body, aggregate: Const) -> Option<usize> {
        let module = self.module;
        let ty = module.constants[aggregate].ty;
        let is_vector = module.types[ty].lanes > 0;
        let mut so_far = None;
        for (index, member) in
            (0..).map_while(|index| Some((index, module.const_member(aggregate, index)?)))
        {
            let number = self.open_computed();
            self.text(if is_vector { "insertelement " } else { "insertvalue " }).ty(ty).text(" ");
            match so_far.replace(number) {
                Some(earlier) => self.computed_name(earlier),
                None => self.text("poison"),
            };
            self.text(", ")
                .typed(body, member.into())
                .text(", ")
                .text_if(is_vector, "i32 ")
                .show(index)
                .text("\n");
        }
        so_far
    }

    fn open_computed(&mut self) -> usize {
        let number = self.locals.computed_count;
        self.locals.computed_count += 1;
        self.text("  ").computed_name(number).text(" = ");
        number
    }

    fn computed_name(&mut self, number: usize) -> &mut Self {
        self.text("%constant.").show(number)
    }

    pub(super) fn value(&mut self, value: Value) -> &mut Self {
        match value.kind() {
            ValueKind::Inst(inst) => {
                self.local(self.locals.numbers.values.get(inst.index()).copied())
            }
            ValueKind::Const(constant) => match self.locals.computed.get(&constant) {
                Some(&Some(number)) => self.computed_name(number),
                _ => self.constant(constant),
            },
        }
    }

    pub(super) fn typed(&mut self, body: &Body, value: Value) -> &mut Self {
        self.ty(type_of(self.module, body, value)).text(" ").value(value)
    }

    pub(super) fn typed_list(&mut self, body: &Body, values: &[Value]) -> &mut Self {
        self.list(values, |p, &value| p.typed(body, value))
    }

    pub(super) fn block(&mut self, block: Block) -> &mut Self {
        self.local(self.locals.numbers.blocks.get(block.index()).copied())
    }

    pub(super) fn target(&mut self, block: Block) -> &mut Self {
        self.text("label ").block(block)
    }

    pub(super) fn targets(&mut self, blocks: &[Block]) -> &mut Self {
        self.text("[").list(blocks.iter().copied(), Self::target).text("]")
    }

    fn local(&mut self, number: Option<u32>) -> &mut Self {
        match number {
            Some(number) => self.text("%").show(number),
            None => self.text("<missing>"),
        }
    }
}

/// `void` for an operand that does not exist, which a message about it must still print.
pub(super) fn type_of(module: &Module, body: &Body, value: Value) -> Type {
    let is_missing = value.as_inst().is_some_and(|inst| inst.index() >= body.inst_count());
    if is_missing { Type::VOID } else { body.type_of(module, value) }
}

const fn is_still_constant(op: ExprOp) -> bool {
    use CastOp::{AddrSpaceCast, Bitcast, IntToPtr, PtrToAddr, PtrToInt, Trunc};
    match op {
        ExprOp::Binary(op) => matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Xor),
        ExprOp::Cast(op) => {
            matches!(op, Trunc | PtrToInt | PtrToAddr | IntToPtr | Bitcast | AddrSpaceCast)
        }
        ExprOp::FNeg | ExprOp::ICmp(_) | ExprOp::FCmp(_) | ExprOp::Select => false,
        _ => true,
    }
}
