//! Copies instructions into a body whose blocks differ from their source's.
//!
//! A [`Rewriter`] keeps one source and its blocks. Here several sources can share a builder, and the
//! caller says where each block begins and ends.

use spirel_ir::*;

pub struct Transplant<'a> {
    pub source: &'a Body,
    /// Where a branch to each block of the source goes.
    pub entries: Vec<Block>,
    /// The block that holds the terminator of each block of the source.
    pub exits: Vec<Block>,
    /// Added to the origin of each instruction.
    pub first_origin: usize,
    values: Vec<Value>,
    /// Copied phis and debug records, whose operands are still those of the source.
    pending: Vec<Inst>,
}

/// A builder for a new body of the function that `source` has, with its parameters copied.
pub fn restart<'a>(module: &'a Module, source: &'a Body) -> (Builder<'a>, Transplant<'a>) {
    let mut out = Builder::new(module, source.function);
    out.body.reserve(source.inst_count(), source.block_count());
    out.body.provenance = source.provenance.clone();
    let params: Vec<Value> = source.params().map(Value::from).collect();
    (out, Transplant::new(module, source, &params))
}

impl<'a> Transplant<'a> {
    pub fn new(module: &Module, source: &'a Body, arguments: &[Value]) -> Self {
        // What is never set can be used only by debug records.
        let mut values = arguments.to_vec();
        values.resize(source.inst_count(), module.const_poison(Type::I1).into());
        Self {
            source,
            entries: vec![Block::ENTRY; source.block_count()],
            exits: vec![Block::ENTRY; source.block_count()],
            first_origin: 0,
            values,
            pending: Vec::new(),
        }
    }

    #[inline]
    pub fn get(&self, value: Value) -> Value {
        value.as_inst().map_or(value, |inst| self.values[inst.index()])
    }

    #[inline]
    pub fn set(&mut self, inst: Inst, value: Value) {
        self.values[inst.index()] = value;
    }

    /// Makes what is written next derive from `inst`.
    #[inline]
    pub fn locate(&self, out: &mut Builder, inst: Inst) {
        out.origin = Inst::new(self.first_origin + self.source.origin(inst).index());
    }

    #[inline]
    pub fn copy(&mut self, out: &mut Builder, inst: Inst) -> Inst {
        let InstData { op, ty } = self.source[inst];
        let refers_ahead = matches!(op, Op::Phi { .. } | Op::Debug { .. });
        let op = out
            .body
            .import(self.source, op, |value| if refers_ahead { value } else { self.get(value) });
        self.locate(out, inst);
        let copy = out.push_inst(op, ty);
        self.set(inst, copy.into());
        let attachments = self.source.attachments_of(inst);
        out.body.attachments.extend(attachments.map(|(kind, node)| (copy, kind, node)));
        if refers_ahead {
            self.pending.push(copy);
        } else if op.is_terminator() {
            out.body.map_blocks(copy, |block| self.entries[block.index()]);
        }
        copy
    }

    pub fn finish(self, out: &mut Builder) {
        for &inst in &self.pending {
            out.body.map_operands(inst, |value| self.get(value));
            out.body.map_blocks(inst, |block| self.exits[block.index()]);
        }
    }
}
