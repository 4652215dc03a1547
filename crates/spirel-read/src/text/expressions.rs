//! Constant expressions, including those that LLVM has since dropped.

use smallvec::SmallVec;
use spirel_ir::*;

use super::token::Token;
use super::{Parser, Result};
use crate::upgrade;

/// The operator that a word starts. What more it holds is filled in as the expression is read.
fn operator(word: &str) -> Option<ExprOp> {
    Some(match word {
        "getelementptr" => ExprOp::Gep { source: Type::VOID, in_range: None },
        "icmp" => ExprOp::ICmp(IntPredicate::Eq),
        "fcmp" => ExprOp::FCmp(FloatPredicate::False),
        "fneg" => ExprOp::FNeg,
        "select" => ExprOp::Select,
        "extractelement" => ExprOp::ExtractElement,
        "insertelement" => ExprOp::InsertElement,
        "shufflevector" => ExprOp::ShuffleVector,
        "dso_local_equivalent" => ExprOp::DsoLocalEquivalent,
        "no_cfi" => ExprOp::NoCfi,
        "ptrauth" => ExprOp::PtrAuth,
        _ => {
            let cast = CastOp::from_keyword(word).map(ExprOp::Cast);
            cast.or_else(|| BinaryOp::from_keyword(word).map(ExprOp::Binary))?
        }
    })
}

pub(super) fn is_expression_word(word: &str) -> bool {
    word == "blockaddress" || operator(word).is_some()
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Const> {
        let span = self.text.span();
        if self.text.eat_word("blockaddress") {
            return self.block_address();
        }
        let mut op = self.text.keyword(operator, "a value")?;
        let mut flags = Flags::empty();
        match &mut op {
            ExprOp::DsoLocalEquivalent | ExprOp::NoCfi => {
                let address = self.global_address()?;
                return Ok(self.module.const_expr(
                    self.module.constants[address].ty,
                    op,
                    flags,
                    &[address],
                ));
            }
            ExprOp::ICmp(predicate) => *predicate = self.predicate(IntPredicate::from_keyword)?.1,
            ExprOp::FCmp(predicate) => *predicate = self.predicate(FloatPredicate::from_keyword)?.1,
            _ => {}
        }
        while self.text.token == Token::Word {
            flags |= self.flags();
            match (&mut op, self.text.word()) {
                (ExprOp::Gep { in_range, .. }, "inrange") => {
                    self.text.advance();
                    *in_range = Some(self.offset_range()?);
                }
                (_, "") => {}
                _ => self.text.advance(),
            }
        }
        self.text.expect(Token::OpenParen)?;
        if let ExprOp::Gep { source, .. } = &mut op {
            *source = self.value_type()?;
            self.text.expect(Token::Comma)?;
        }
        let mut operands = SmallVec::<[Const; 4]>::new();
        operands.push(self.typed_constant()?);
        if let ExprOp::Cast(cast) = op {
            self.text.expect_word("to")?;
            let to = self.value_type()?;
            self.text.expect(Token::CloseParen)?;
            return Ok(upgrade::const_cast(&self.module, cast, operands[0], to));
        }
        while self.text.next_item(Token::CloseParen, false)? {
            // Before LLVM 19 this marked an index, as a promise that is safe to forget.
            self.text.eat_word("inrange");
            operands.push(self.typed_constant()?);
        }
        let types: SmallVec<[Type; 4]> =
            operands.iter().map(|&operand| self.module.constants[operand].ty).collect();
        match result_type(&self.module, op, &types) {
            Some(ty) => Ok(self.module.const_expr(ty, op, flags, &operands)),
            None => self.text.blame_at(span, "does not take such operands"),
        }
    }

    /// `(low, high)`
    pub(super) fn offset_range(&mut self) -> Result<(i64, i64)> {
        self.text.parenthesized(|text| {
            let low = text.signed()?;
            text.expect(Token::Comma)?;
            Ok((low, text.signed()?))
        })
    }
}

/// The type of an expression, or of the same instruction, if its operands are enough to give it one.
#[inline]
pub(super) fn result_type(module: &Module, op: ExprOp, operands: &[Type]) -> Option<Type> {
    let types = &module.types;
    let is_vector = |ty: Type| types[ty].lanes > 0;
    Some(match (op, operands) {
        (ExprOp::Binary(_), &[ty, _]) | (ExprOp::FNeg, &[ty]) | (ExprOp::Select, &[_, ty, _]) => ty,
        (ExprOp::PtrAuth, &[ty, _, ..]) => ty,
        (ExprOp::ICmp(_) | ExprOp::FCmp(_), &[ty, _]) => types.shaped_like(ty, Type::I1),
        (ExprOp::Gep { .. }, &[base, ref indices @ ..]) if types[base].class == Class::Pointer => {
            module.gep_type(base, indices.iter().copied())
        }
        (ExprOp::ExtractElement, &[vector, _]) if is_vector(vector) => types[vector].scalar,
        (ExprOp::InsertElement, &[vector, _, _]) if is_vector(vector) => vector,
        (ExprOp::ShuffleVector, &[vector, _, mask]) if is_vector(vector) && is_vector(mask) => {
            types.shaped_like(mask, types[vector].scalar)
        }
        _ => return None,
    })
}
