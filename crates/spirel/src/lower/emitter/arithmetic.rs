//! Arithmetic, comparisons and selection.

use spirel_ir::{BinaryOp, Class, FloatPredicate, IntPredicate, Type};
use spirel_spv::{Id, Op, Version, words};

use super::{Emitter, Operand};
use crate::fault::Result;

impl Emitter<'_> {
    #[inline(always)]
    pub fn binary(&mut self, op: BinaryOp, lhs: Operand, rhs: Operand) -> Result<Operand> {
        let op = match op {
            BinaryOp::And if self.is_bool(lhs.ty) => Op::LogicalAnd,
            BinaryOp::Or if self.is_bool(lhs.ty) => Op::LogicalOr,
            BinaryOp::Xor if self.is_bool(lhs.ty) => Op::LogicalNotEqual,
            BinaryOp::And => Op::BitwiseAnd,
            BinaryOp::Or => Op::BitwiseOr,
            BinaryOp::Xor => Op::BitwiseXor,
            BinaryOp::Add => Op::IAdd,
            BinaryOp::Sub => Op::ISub,
            BinaryOp::Mul => Op::IMul,
            BinaryOp::UDiv => Op::UDiv,
            BinaryOp::SDiv => Op::SDiv,
            BinaryOp::URem => Op::UMod,
            BinaryOp::SRem if self.target.is_shader => return self.remainder_by_division(lhs, rhs),
            BinaryOp::SRem => Op::SRem,
            BinaryOp::Shl => Op::ShiftLeftLogical,
            BinaryOp::LShr => Op::ShiftRightLogical,
            BinaryOp::AShr => Op::ShiftRightArithmetic,
            BinaryOp::FAdd => Op::FAdd,
            BinaryOp::FSub => Op::FSub,
            BinaryOp::FMul => Op::FMul,
            BinaryOp::FDiv => Op::FDiv,
            BinaryOp::FRem => Op::FRem,
        };
        self.op(op, lhs.ty, words![lhs.id, rhs.id])
    }

    pub fn icmp(
        &mut self,
        predicate: IntPredicate,
        mut lhs: Operand,
        mut rhs: Operand,
        ty: Type,
    ) -> Result<Operand> {
        use IntPredicate::*;
        if self.module.types[lhs.ty].class == Class::Pointer {
            if matches!(predicate, Eq | Ne)
                && self.in_block
                && self.target.min_version >= Version::V1_4
                && !self.target.options.compatibility.avoids_pointer_comparisons
            {
                let operands = words![lhs.id, self.coerce(rhs, lhs.ty)?];
                return self.op(
                    if predicate == Eq { Op::PtrEqual } else { Op::PtrNotEqual },
                    ty,
                    operands,
                );
            }
            lhs = self.op(Op::ConvertPtrToU, self.size_type(), words![lhs.id])?;
            rhs = self.op(Op::ConvertPtrToU, self.size_type(), words![rhs.id])?;
        }
        let op = match predicate {
            Eq if self.is_bool(lhs.ty) => Op::LogicalEqual,
            Ne if self.is_bool(lhs.ty) => Op::LogicalNotEqual,
            Eq => Op::IEqual,
            Ne => Op::INotEqual,
            Ugt => Op::UGreaterThan,
            Uge => Op::UGreaterThanEqual,
            Ult => Op::ULessThan,
            Ule => Op::ULessThanEqual,
            Sgt => Op::SGreaterThan,
            Sge => Op::SGreaterThanEqual,
            Slt => Op::SLessThan,
            Sle => Op::SLessThanEqual,
        };
        self.op(op, ty, words![lhs.id, rhs.id])
    }

    pub fn fcmp(
        &mut self,
        predicate: FloatPredicate,
        lhs: Id,
        rhs: Id,
        ty: Type,
    ) -> Result<Operand> {
        use FloatPredicate::*;
        let op = match predicate {
            False | True => {
                return Ok(Operand { id: self.number(ty, u64::from(predicate == True))?, ty });
            }
            Oeq => Op::FOrdEqual,
            Ogt => Op::FOrdGreaterThan,
            Oge => Op::FOrdGreaterThanEqual,
            Olt => Op::FOrdLessThan,
            Ole => Op::FOrdLessThanEqual,
            One => Op::FOrdNotEqual,
            Ord | Uno if self.target.is_shader => {
                return self.test_for_nan([lhs, rhs], ty, predicate == Ord);
            }
            Ord => Op::Ordered,
            Uno => Op::Unordered,
            Ueq => Op::FUnordEqual,
            Ugt => Op::FUnordGreaterThan,
            Uge => Op::FUnordGreaterThanEqual,
            Ult => Op::FUnordLessThan,
            Ule => Op::FUnordLessThanEqual,
            Une => Op::FUnordNotEqual,
        };
        self.op(op, ty, words![lhs, rhs])
    }

    /// A pointer result has the pointee of `then`.
    pub fn select(
        &mut self,
        mut condition: Operand,
        then: Operand,
        otherwise: Operand,
    ) -> Result<Operand> {
        if self.target.min_version < Version::V1_4 {
            condition = self.splat(condition, self.module.types[then.ty].lanes)?;
        }
        let operands = words![condition.id, then.id, self.coerce(otherwise, then.ty)?];
        self.op(Op::Select, then.ty, operands)
    }
}
