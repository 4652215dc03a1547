//! Function bodies: blocks, and statements with their names and attachments.

use std::mem::{replace, take};
use std::sync::Arc;

use foldhash::HashSet;
use spirel_ir::limits::MAX_ERRORS;
use spirel_ir::*;

use super::attributes::is_never_attribute;
use super::cursor::Span;
use super::instructions::Opcode;
use super::names::Id;
use super::token::Token;
use super::{Parser, Result, fail};
use crate::Error;

/// About how much text an instruction takes, for a first guess at a body's size.
const BYTES_PER_INSTRUCTION: usize = 40;

impl<'a> Parser<'a> {
    /// Each body has its own extent, so a mistake in one does not hide those in the others.
    pub(super) fn read_bodies(&mut self) -> Result<Vec<Body>> {
        let (mut bodies, mut errors) = (Vec::new(), Vec::new());
        for function in self.module.globals.keys() {
            if self.has_body(function) && errors.len() < MAX_ERRORS {
                match self.read_body(function) {
                    Ok(body) => bodies.push(body),
                    Err(error) => {
                        (self.locals, self.seeking_labels) = Default::default();
                        errors.push(*error);
                    }
                }
            }
        }
        // A `blockaddress` or a shared node can lead to one mistake twice.
        let mut spans = HashSet::default();
        let mut errors = errors.into_iter().filter(|error| spans.insert(error.span.clone()));
        errors
            .next()
            .map_or(Ok(bodies), |first| Err(Error { others: errors.collect(), ..first }.into()))
    }

    fn read_body(&mut self, function: Global) -> Result<Body> {
        let symbol = &self.symbols[function.index()];
        let (params, text) = (symbol.params.clone(), symbol.rest);
        let expected = text.range().len() / BYTES_PER_INSTRUCTION + params.len();
        let outer = replace(&mut self.body, Body::new(function, expected));
        let provenance =
            Provenance { offsets: Vec::with_capacity(expected), ..Provenance::default() };
        let outer_provenance = replace(&mut self.provenance, provenance);
        self.locals.reset(text.range().len());
        self.visit(text, |parser| parser.params(params).and_then(|()| parser.blocks())).map_err(
            |mut error| {
                let name = &self.module.globals[function].name;
                error.function.get_or_insert_with(|| name.clone());
                error
            },
        )?;
        self.body.provenance = Some(Arc::new(replace(&mut self.provenance, outer_provenance)));
        Ok(replace(&mut self.body, outer))
    }

    fn params(&mut self, params: Vec<(Option<Id<'a>>, Span)>) -> Result<()> {
        for (index, (id, span)) in params.into_iter().enumerate() {
            let ty = self.module.signature_of(self.body.function).params[index];
            if ty == Type::LABEL {
                return self.text.blame_at(span, "cannot be a parameter");
            }
            let param = self.body.push(Op::Param, ty);
            self.provenance.offsets.push(span.start);
            self.define(id, span, param.as_u32(), ty)?;
        }
        Ok(())
    }

    fn blocks(&mut self) -> Result<()> {
        self.text.expect(Token::OpenBrace)?;
        loop {
            let span = self.text.span();
            let label = (self.text.token == Token::Label).then(|| self.text.id(Token::Label));
            let block = self.body.start_block();
            self.define(label.transpose()?, span, block.as_u32(), Type::LABEL)?;
            while !self.statement()? {}
            if self.text.word() == "uselistorder" {
                while !matches!(self.text.token, Token::CloseBrace | Token::End) {
                    self.text.skip()?;
                }
            }
            if self.text.eat(Token::CloseBrace) {
                return self.patch_forward_uses();
            }
        }
    }

    /// Returns whether the statement ends its block.
    fn statement(&mut self) -> Result<bool> {
        let (span, first) = (self.text.span(), self.body.inst_count());
        let mut name = None;
        if self.text.token == Token::Local {
            name = Some(Id::new(&self.text.bytes()[1..]));
            self.text.advance_past_equals()?;
        }
        let inst = match Opcode::of(self.text.word()) {
            Some(opcode) => self.instruction(opcode)?,
            None if self.text.token == Token::DebugRecord => self.debug_record()?,
            None => return self.not_an_instruction(name.is_some()),
        };
        match inst.map(|inst| (inst, self.body[inst].ty)) {
            Some((_, Type::LABEL)) => return self.text.blame_at(span, "cannot give a label"),
            Some((_, Type::VOID)) | None if name.is_some() => {
                return self.text.blame_at(span, "names an instruction that has no result");
            }
            Some((_, Type::VOID)) | None => {}
            Some((inst, ty)) => self.define(name, span, inst.as_u32(), ty)?,
        }
        if matches!(self.text.token, Token::Comma | Token::NodeName) {
            self.trailing_items(inst, first)?;
        }
        let end = self.body.inst_count();
        self.provenance.offsets.resize(end, span.start);
        self.locals.end_statement(first..end);
        Ok(end > first && self.body[Inst::new(end - 1)].op.is_terminator())
    }

    #[cold]
    fn not_an_instruction<T>(&mut self, is_named: bool) -> Result<T> {
        match self.text.token {
            Token::Word => {
                let (span, word) = (self.text.span(), self.text.spelling());
                let origin = self.producer().map(|name| format!(" in IR from {name}"));
                fail(span, format!("unknown instruction `{word}`{}", origin.unwrap_or_default()))
            }
            Token::Label | Token::CloseBrace if !is_named => {
                self.text.expected("an instruction that ends the block, such as `br` or `ret`")
            }
            _ => self.text.expected("an instruction"),
        }
    }

    /// What follows the operands. An instruction that looks for more of them has passed the comma.
    fn trailing_items(&mut self, inst: Option<Inst>, first: usize) -> Result<()> {
        loop {
            if self.text.bytes() == b"!dbg" {
                self.text.advance();
                self.locate(first)?;
            } else if self.text.token == Token::NodeName {
                if let (Some((kind, node)), Some(inst)) = (self.attachment()?, inst) {
                    self.body.attachments.push((inst, kind, node));
                }
            } else if !self.text.eat(Token::Comma) {
                return Ok(());
            } else if self.text.token != Token::NodeName {
                self.skip_unknown_item()?;
            }
        }
    }

    /// Reads a location, and gives it to the instructions from `first` on.
    pub(super) fn locate(&mut self, first: usize) -> Result<()> {
        let location = self.location()?;
        self.provenance.locations.resize(first, Location::default());
        self.provenance.locations.resize(self.body.inst_count(), location);
        Ok(())
    }

    /// Passes `, keyword`, `, keyword 4` or `, keyword(...)` from a newer LLVM, after its comma.
    pub(super) fn skip_unknown_item(&mut self) -> Result<()> {
        if self.text.token != Token::Word
            || is_never_attribute(self.text.word())
            || Opcode::of(self.text.word()).is_some()
        {
            return self.text.expected("`align`, or an attachment such as `!dbg !0`");
        }
        self.text.skip_keyword()?;
        if matches!(self.text.token, Token::Integer | Token::String) {
            self.text.advance();
        }
        Ok(())
    }

    /// `(@function, %block)`. The function is read for its labels the first time that one is needed.
    pub(super) fn block_address(&mut self) -> Result<Const> {
        self.text.expect(Token::OpenParen)?;
        let span = self.text.span();
        let function = self.global()?;
        if !self.has_body(function) {
            return self.text.blame_at(span, "is not a function with a body");
        }
        self.text.expect(Token::Comma)?;
        let span = self.text.span();
        let label = self.text.id(Token::Local)?;
        self.text.expect(Token::CloseParen)?;
        let ty = self.pointer(self.module.globals[function].address_space);
        if self.seeking_labels {
            return Ok(self.module.const_poison(ty));
        }
        if !self.labels.contains_key(&function) {
            let outer = take(&mut self.locals);
            self.seeking_labels = true;
            self.read_body(function)?;
            self.seeking_labels = false;
            self.labels.insert(function, replace(&mut self.locals, outer));
        }
        match self.labels[&function].block(&label) {
            Some(block) => {
                Ok(self.module.constants.intern(ty, ConstKind::BlockAddress { function, block }))
            }
            None => self.text.blame_at(span, "is not a block of that function"),
        }
    }
}
