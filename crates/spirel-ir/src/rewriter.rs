//! Builds a new body from an old one, through a map of values.
//!
//! The old body must have each block after those that dominate it, so that only phis refer ahead.
//! A pass sees each parameter and instruction in turn, and copies it or writes a replacement, with
//! blocks of its own if it likes. Branches name blocks by their old numbers.
//!
//! ```
//! # use spirel_ir::*;
//! fn drop_freezes(module: &Module, body: &Body) -> Result<Body, ()> {
//!     let mut rewriter = Rewriter::new(module, body);
//!     rewriter.walk(|rewriter, inst| {
//!         match body[inst].op {
//!             Op::Freeze { operand } => rewriter.set(inst, rewriter.get(operand)),
//!             _ => rewriter.copy(inst),
//!         }
//!         Ok(())
//!     })?;
//!     Ok(rewriter.finish())
//! }
//! ```

use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering::Relaxed;

use crate::*;

pub struct Rewriter<'a> {
    pub source: &'a Body,
    builder: Builder<'a>,
    values: Vec<Value>,
    /// The new block in which each old block ends.
    exits: Vec<Block>,
    /// Copied phis and debug records, whose operands are still the old ones.
    pending: Vec<Inst>,
    /// The first attachment of the source that no instruction has passed yet.
    next_attachment: usize,
}

impl<'a> Deref for Rewriter<'a> {
    type Target = Builder<'a>;

    #[inline]
    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl DerefMut for Rewriter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

impl<'a> Rewriter<'a> {
    pub fn new(module: &'a Module, source: &'a Body) -> Self {
        let count = source.inst_count();
        let mut body = Body::new(source.function, 0);
        body.reserve_for(source);
        body.provenance = source.provenance.clone();
        Self {
            source,
            builder: Builder::blank(module, body, source.block_count()),
            // What is never set can be used only by debug records.
            values: vec![module.const_poison(Type::I1).into(); count],
            exits: source.blocks().collect(),
            pending: Vec::new(),
            next_attachment: 0,
        }
    }

    /// Gives `visit` each parameter, then each instruction.
    #[inline]
    pub fn walk<E>(
        &mut self,
        visit: impl FnMut(&mut Self, Inst) -> Result<(), E>,
    ) -> Result<(), E> {
        self.walk_blocks(self.source.blocks(), visit)
    }

    /// Like [`Self::walk`], over these blocks alone and in this order, starting with the entry.
    #[inline]
    pub fn walk_blocks<E>(
        &mut self,
        blocks: impl IntoIterator<Item = Block>,
        visit: impl FnMut(&mut Self, Inst) -> Result<(), E>,
    ) -> Result<(), E> {
        Self::walk_within(self, |rewriter| rewriter, blocks, visit)
    }

    /// Like [`Self::walk_blocks`], for a `pass` that has its rewriter as a field.
    #[inline]
    pub fn walk_within<P, E>(
        pass: &mut P,
        rewriter: impl Fn(&mut P) -> &mut Self,
        blocks: impl IntoIterator<Item = Block>,
        mut visit: impl FnMut(&mut P, Inst) -> Result<(), E>,
    ) -> Result<(), E> {
        let source = rewriter(pass).source;
        for param in source.params() {
            rewriter(pass).builder.origin = source.origin(param);
            visit(pass, param)?;
        }
        for block in blocks {
            rewriter(pass).builder.enter(block);
            let first = source.insts(block).next();
            rewriter(pass).next_attachment =
                source.attachments.partition_point(|&(inst, ..)| Some(inst) < first);
            for inst in source.insts(block) {
                rewriter(pass).builder.origin = source.origin(inst);
                visit(pass, inst)?;
            }
            let this = rewriter(pass);
            this.exits[block.index()] = this.builder.current_block();
        }
        Ok(())
    }

    /// The new value for an old one. Constants stand for themselves.
    #[inline]
    pub fn get(&self, value: Value) -> Value {
        mapped(&self.values, value)
    }

    #[inline]
    pub fn set(&mut self, inst: Inst, value: Value) {
        self.values[inst.index()] = value;
    }

    /// Keeps an instruction as it is, with its metadata.
    #[inline]
    pub fn copy(&mut self, inst: Inst) {
        let InstData { op, ty } = self.source[inst];
        let refers_ahead = matches!(op, Op::Phi { .. } | Op::Debug { .. });
        let values = &self.values;
        let op = self
            .builder
            .body
            .import(self.source, op, |v| if refers_ahead { v } else { mapped(values, v) });
        let copy = self.replace(inst, op, ty);
        if refers_ahead {
            self.pending.push(copy);
        }
    }

    /// Writes `op`, whose operands are new values, in the place of `inst`, with its metadata.
    #[inline(always)]
    pub fn replace(&mut self, inst: Inst, op: Op, ty: Type) -> Inst {
        let new = self.builder.push_inst(op, ty);
        self.set(inst, new.into());
        while let Some(&(owner, kind, node)) = self.source.attachments.get(self.next_attachment)
            && owner <= inst
        {
            self.next_attachment += 1;
            if owner == inst {
                self.builder.body.attachments.push((new, kind, node));
            }
        }
        new
    }

    /// How many instructions rewriting has added to the module, now that it is past `inst`.
    pub fn added_through(&self, inst: Inst) -> usize {
        self.module.added.load(Relaxed) + self.body.inst_count().saturating_sub(inst.index() + 1)
    }

    pub fn finish(mut self) -> Body {
        let added = self.body.inst_count().saturating_sub(self.source.inst_count());
        self.module.count_added(added);
        for &inst in &self.pending {
            self.builder.body.map_operands(inst, |value| mapped(&self.values, value));
            self.builder.body.map_blocks(inst, |block| self.exits[block.index()]);
        }
        self.builder.finish()
    }
}

#[inline]
fn mapped(values: &[Value], value: Value) -> Value {
    value.as_inst().map_or(value, |inst| values[inst.index()])
}
