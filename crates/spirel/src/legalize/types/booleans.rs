//! Arithmetic on `i1`, which in SPIR-V is a truth value and no number.

use spirel_ir::BinaryOp::*;
use spirel_ir::IntPredicate::*;
use spirel_ir::*;

use super::bits::Folding;
use super::legality::{Legality, Needs};
use crate::fault::Result;

pub fn run(legality: Legality, body: &Body) -> Result<Body> {
    super::rebuild(legality, body, Needs::BOOLEANS, |rewriter, inst| {
        let InstData { op, ty } = body[inst];
        let result = match op {
            Op::Binary { op, lhs, rhs, .. } => {
                let (lhs, rhs) = (rewriter.get(lhs), rewriter.get(rhs));
                match op {
                    Add | Sub => rewriter.binary(Xor, lhs, rhs),
                    Mul => rewriter.binary(And, lhs, rhs),
                    URem | SRem => rewriter.zero(ty),
                    // The only divisor is 1, and the only shift is by 0.
                    _ => lhs,
                }
            }
            Op::ICmp { predicate, lhs, rhs, .. } => {
                let (lhs, rhs) = (rewriter.get(lhs), rewriter.get(rhs));
                // As a signed number, true is -1.
                let (set, clear) = match predicate {
                    Ugt | Uge | Slt | Sle => (lhs, rhs),
                    _ => (rhs, lhs),
                };
                let is_clear = rewriter.fold_with(Xor, clear, -1);
                let is_strict = matches!(predicate, Ugt | Ult | Sgt | Slt);
                rewriter.binary(if is_strict { And } else { Or }, set, is_clear)
            }
            Op::Cast { op, operand, .. } => {
                let operand = rewriter.get(operand);
                let number =
                    rewriter.cast(op, operand, legality.module.types.shaped_like(ty, Type::I32));
                rewriter.cast(CastOp::Trunc, number, ty)
            }
            // A switch, with its selector and its cases.
            _ => super::reissue(rewriter, inst, ty, |rewriter, operand| {
                let operand = rewriter.get(operand);
                rewriter.fold_resize(CastOp::ZExt, operand, Type::I32)
            }),
        };
        rewriter.set(inst, result);
        Ok(())
    })
}
