//! Terminators, phis, and the instructions that handle exceptions.

use smallvec::SmallVec;
use spirel_ir::*;

use super::instructions::Pushed;
use super::token::Token;
use super::{Parser, Result};

type Values = SmallVec<[Value; 8]>;
type Blocks = SmallVec<[Block; 8]>;

impl Parser<'_> {
    pub(super) fn ret(&mut self) -> Pushed {
        let value = if self.text.word() == "void" && self.text.ahead().token != Token::OpenParen {
            self.text.advance();
            None
        } else {
            Some(self.typed_value()?.1)
        };
        self.push(Op::Ret { value }, Type::VOID)
    }

    pub(super) fn branch(&mut self) -> Pushed {
        if self.text.eat_word("label") {
            let target = self.block()?;
            return self.push(Op::Jump { target }, Type::VOID);
        }
        let (_, condition) = self.typed_value()?;
        let (then, otherwise) = (self.next_target()?, self.next_target()?);
        self.push(Op::Branch { condition, then, otherwise }, Type::VOID)
    }

    /// `, label %block`
    fn next_target(&mut self) -> Result<Block> {
        self.text.expect(Token::Comma)?;
        self.labelled_block()
    }

    pub(super) fn switch(&mut self) -> Pushed {
        let (_, selector) = self.typed_value()?;
        let (mut cases, mut targets) = (Values::new(), Blocks::new());
        targets.push(self.next_target()?);
        self.text.expect(Token::OpenBracket)?;
        while !self.text.eat(Token::CloseBracket) {
            cases.push(self.typed_constant()?.into());
            targets.push(self.next_target()?);
        }
        let (cases, targets) = (self.body.add_values(cases), self.body.add_blocks(targets));
        self.push(Op::Switch { selector, cases, targets }, Type::VOID)
    }

    pub(super) fn phi(&mut self) -> Pushed {
        let (flags, ty) = self.flagged_type()?;
        let (mut values, mut blocks) = (Values::new(), Blocks::new());
        let mut has_more = self.text.token == Token::OpenBracket;
        while has_more {
            self.text.expect(Token::OpenBracket)?;
            values.push(self.value(ty)?);
            self.text.expect(Token::Comma)?;
            blocks.push(self.block()?);
            self.text.expect(Token::CloseBracket)?;
            has_more = self.eat_operand_comma();
        }
        let values = self.body.add_values(values.iter().copied());
        let blocks = self.body.add_blocks(blocks.iter().copied());
        self.push(Op::Phi { flags, values, blocks }, ty)
    }

    pub(super) fn host(&mut self, mut op: HostOp) -> Pushed {
        let (mut operands, mut targets) = (Values::new(), Blocks::new());
        let (mut ty, mut call) = (Type::VOID, None);
        match op {
            HostOp::Invoke | HostOp::CallBr => {
                call = self.call(TailKind::None)?;
                self.text.expect_word("to")?;
                targets.push(self.labelled_block()?);
                if op == HostOp::Invoke {
                    self.unwind_target(&mut targets)?;
                } else {
                    self.target_list(&mut targets)?;
                }
            }
            HostOp::IndirectBr => {
                operands.push(self.typed_value()?.1);
                self.text.expect(Token::Comma)?;
                self.target_list(&mut targets)?;
            }
            HostOp::Resume => operands.push(self.typed_value()?.1),
            HostOp::LandingPad | HostOp::CleanupLandingPad => {
                ty = self.value_type()?;
                if self.text.eat_word("cleanup") {
                    op = HostOp::CleanupLandingPad;
                }
                while self.text.eat_word("catch") || self.text.eat_word("filter") {
                    operands.push(self.typed_value()?.1);
                }
            }
            HostOp::CatchSwitch | HostOp::UnwindingCatchSwitch => {
                ty = Type::TOKEN;
                operands.push(self.pad("within")?);
                self.target_list(&mut targets)?;
                if self.unwind_target(&mut targets)? {
                    op = HostOp::UnwindingCatchSwitch;
                }
            }
            HostOp::CatchPad | HostOp::CleanupPad => {
                ty = Type::TOKEN;
                operands.push(self.pad("within")?);
                self.text.expect(Token::OpenBracket)?;
                while self.text.next_item(Token::CloseBracket, operands.len() == 1)? {
                    let ty = self.value_type()?;
                    operands.push(self.argument(ty)?);
                }
            }
            HostOp::CatchRet => {
                operands.push(self.pad("from")?);
                self.text.expect_word("to")?;
                targets.push(self.labelled_block()?);
            }
            HostOp::CleanupRet => {
                operands.push(self.pad("from")?);
                self.unwind_target(&mut targets)?;
            }
        }
        let (operands, targets) = (self.body.add_values(operands), self.body.add_blocks(targets));
        let inst = self.body.push(Op::Host { op, operands, targets }, ty);
        Ok(call.or(Some(inst)))
    }

    fn pad(&mut self, preposition: &str) -> Result<Value> {
        self.text.expect_word(preposition)?;
        self.value(Type::TOKEN)
    }

    fn target_list(&mut self, targets: &mut Blocks) -> Result<()> {
        self.text.expect(Token::OpenBracket)?;
        let before = targets.len();
        while self.text.next_item(Token::CloseBracket, targets.len() == before)? {
            targets.push(self.labelled_block()?);
        }
        Ok(())
    }

    /// `unwind label %block` or `unwind to caller`; returns whether it was a block.
    fn unwind_target(&mut self, targets: &mut Blocks) -> Result<bool> {
        self.text.expect_word("unwind")?;
        if self.text.eat_word("to") {
            return self.text.expect_word("caller").map(|()| false);
        }
        targets.push(self.labelled_block()?);
        Ok(true)
    }
}
