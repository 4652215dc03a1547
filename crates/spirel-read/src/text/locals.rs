//! The values and blocks that one function names, some before it defines them.

use std::ops::Range;

use spirel_ir::*;

use super::cursor::Span;
use super::names::{Id, IdMap};
use super::token::Token;
use super::{Parser, Result};

/// An instruction or block numbered from here on stands in for one that is still to come.
const FORWARD: u32 = 1 << 30;

/// An instruction, or a block if its type is `label`.
#[derive(Clone, Copy)]
struct Local {
    index: u32,
    ty: Type,
}

struct Forward {
    first_use: Span,
    definition: Option<u32>,
}

#[derive(Default)]
pub(super) struct Locals<'a> {
    known: IdMap<'a, Local>,
    /// What the next value or block without a name is called.
    next_number: u32,
    forwards: Vec<Forward>,
    /// Whether the current statement has used a stand-in.
    used_forward: bool,
    to_patch: Vec<Range<usize>>,
}

impl<'a> Locals<'a> {
    pub(super) fn reset(&mut self, text_length: usize) {
        self.known.reset(text_length);
        self.next_number = 0;
        self.forwards.clear();
    }

    /// Closes a statement, which became these instructions.
    #[inline]
    pub(super) fn end_statement(&mut self, insts: Range<usize>) {
        if std::mem::take(&mut self.used_forward) {
            self.to_patch.push(insts);
        }
    }

    /// A block of a function that has been read.
    pub(super) fn block(&self, id: &Id<'a>) -> Option<Block> {
        let local = self.known.get(id).filter(|local| local.ty == Type::LABEL)?;
        Some(Block::from_u32(local.index))
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.text.token == Token::Local && ty != Type::LABEL {
            Ok(Inst::from_u32(self.local(ty)?).into())
        } else {
            self.constant(ty).map(Value::from)
        }
    }

    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<(Type, Value)> {
        let ty = self.value_type()?;
        Ok((ty, self.value(ty)?))
    }

    /// `, type value`
    #[inline]
    pub(super) fn next_operand(&mut self) -> Result<(Type, Value)> {
        self.text.expect(Token::Comma)?;
        self.typed_value()
    }

    pub(super) fn block(&mut self) -> Result<Block> {
        self.local(Type::LABEL).map(Block::from_u32)
    }

    /// `label %block`
    pub(super) fn labelled_block(&mut self) -> Result<Block> {
        self.text.expect_word("label")?;
        self.block()
    }

    fn local(&mut self, ty: Type) -> Result<u32> {
        let span = self.text.span();
        let Locals { known, forwards, used_forward, .. } = &mut self.locals;
        let local = *known.entry(self.text.id(Token::Local)?).get_or_insert_with(|| {
            forwards.push(Forward { first_use: span, definition: None });
            Local { index: FORWARD + forwards.len() as u32 - 1, ty }
        });
        *used_forward |= local.index >= FORWARD;
        if local.ty == ty { Ok(local.index) } else { self.mismatch(span, local.ty, ty) }
    }

    /// Gives an instruction or a block its name, which is written at `span`, or else the next number.
    #[inline]
    pub(super) fn define(
        &mut self,
        id: Option<Id<'a>>,
        span: Span,
        index: u32,
        ty: Type,
    ) -> Result<()> {
        let is_written = id.is_some();
        let id = id.unwrap_or(Id::Number(self.locals.next_number));
        if let Id::Number(number) = id {
            self.locals.next_number = number.saturating_add(1);
        }
        let Some(earlier) = self.locals.known.entry(id).replace(Local { index, ty }) else {
            return Ok(());
        };
        match earlier.index.checked_sub(FORWARD).map(|n| &mut self.locals.forwards[n as usize]) {
            Some(forward) if earlier.ty == ty => {
                forward.definition = Some(index);
                Ok(())
            }
            Some(&mut Forward { first_use, .. }) => self.mismatch(first_use, ty, earlier.ty),
            None if is_written => self.text.blame_at(span, "is defined twice"),
            None => self.text.blame_at(span, "has no name, and the next number is taken"),
        }
    }

    /// Replaces each stand-in in the finished body.
    pub(super) fn patch_forward_uses(&mut self) -> Result<()> {
        let Locals { forwards, to_patch, .. } = &mut self.locals;
        if let Some(missing) = forwards.iter().find(|forward| forward.definition.is_none()) {
            return self.text.blame_at(missing.first_use, "is not defined in this function");
        }
        let real = |index: u32| forwards[index.checked_sub(FORWARD)? as usize].definition;
        for inst in to_patch.drain(..).flatten().map(Inst::new) {
            self.body.map_blocks(inst, |block| real(block.as_u32()).map_or(block, Block::from_u32));
            self.body.map_operands(inst, |value| {
                let index = value.as_inst().and_then(|inst| real(inst.as_u32()));
                index.map_or(value, |index| Inst::from_u32(index).into())
            });
        }
        Ok(())
    }
}
