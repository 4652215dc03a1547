//! Instructions that compute a value from values, with the promises that their flags make.

use spirel_ir::{BinaryOp, CastOp, Flags, FloatPredicate, Inst, IntPredicate, List, Type, Value};
use spirel_spv::{Decoration, Extension, FPFastMathMode, Id, Op, OpenClStd, Version, Word, words};

use super::Lowering;
use crate::fault::Result;
use crate::lower::emitter::{Operand, Words};
use crate::lower::extensions::float_controls::fast_math_mode;

impl Lowering<'_, '_> {
    #[inline(always)]
    pub(super) fn binary(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        lhs: Value,
        rhs: Value,
    ) -> Result<Operand> {
        // OpenCL's `fmod` is exact, as `frem` is. OpFRem need not be, and Intel's runtime lacks it.
        if op == BinaryOp::FRem && !flags.contains(Flags::AFN) && self.out.target.has_c_library() {
            return self.library_call(OpenClStd::fmod, &[lhs, rhs], self.type_of(lhs), flags);
        }
        let (lhs, rhs) = (self.operand(lhs)?, self.operand(rhs)?);
        let result = self.out.binary(op, lhs, rhs)?;
        if op.is_float() && self.out.target.is_shader {
            self.forbid_contraction(result.id, flags);
        } else if op.is_float() {
            let could_fuse = matches!(op, BinaryOp::FAdd | BinaryOp::FSub | BinaryOp::FMul);
            self.forbids_contraction |= could_fuse && !flags.contains(Flags::CONTRACT);
            self.allow_fast_math(result.id, flags, Version::V1_0);
        } else if self.out.target.has(Extension::KHR_no_integer_wrap_decoration)
            && matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul | BinaryOp::Shl)
        {
            // Only on request: a wrap is then undefined behaviour, where LLVM has a poison value.
            for (flag, decoration) in
                [(Flags::NSW, Decoration::NoSignedWrap), (Flags::NUW, Decoration::NoUnsignedWrap)]
            {
                if flags.contains(flag) {
                    self.decorate(result.id, words![decoration]);
                }
            }
        }
        Ok(result)
    }

    /// `since` is the first version that allows the decoration on the instruction of `result`.
    #[inline]
    pub(in crate::lower) fn allow_fast_math(&mut self, result: Id, flags: Flags, since: Version) {
        if flags.intersects(Flags::FAST) {
            let mode = fast_math_mode(self.out.target, flags, since);
            if mode != FPFastMathMode::None {
                self.decorate(result, words![Decoration::FPFastMathMode, mode]);
            }
        }
    }

    pub(super) fn negate(&mut self, flags: Flags, operand: Value) -> Result<Operand> {
        let operand = self.operand(operand)?;
        let result = self.out.op(Op::FNegate, operand.ty, words![operand.id])?;
        self.allow_fast_math(result.id, flags, Version::V1_6);
        Ok(result)
    }

    #[inline]
    pub(super) fn cast(&mut self, inst: Inst, op: CastOp, operand: Value) -> Result<Operand> {
        let operand = self.operand(operand)?;
        let ty = if op == CastOp::IntToPtr { self.wanted_type(inst) } else { self.body[inst].ty };
        self.out.cast(op, operand, ty)
    }

    pub(super) fn icmp(
        &mut self,
        predicate: IntPredicate,
        lhs: Value,
        rhs: Value,
        ty: Type,
    ) -> Result<Operand> {
        let lhs = self.operand(lhs)?;
        let rhs = match rhs.as_const() {
            Some(_) => Operand { id: self.id_as(rhs, lhs.ty)?, ty: lhs.ty },
            None => self.operand(rhs)?,
        };
        self.out.icmp(predicate, lhs, rhs, ty)
    }

    pub(super) fn fcmp(
        &mut self,
        predicate: FloatPredicate,
        flags: Flags,
        lhs: Value,
        rhs: Value,
        ty: Type,
    ) -> Result<Operand> {
        let (lhs, rhs) = (self.id(lhs)?, self.id(rhs)?);
        let result = self.out.fcmp(predicate, lhs, rhs, ty)?;
        if !matches!(predicate, FloatPredicate::False | FloatPredicate::True) {
            self.allow_fast_math(result.id, flags, Version::V1_6);
        }
        Ok(result)
    }

    pub(super) fn select(
        &mut self,
        inst: Inst,
        condition: Value,
        then: Value,
        otherwise: Value,
    ) -> Result<Operand> {
        let ty = self.merged_type(inst, then)?;
        let then = Operand { id: self.id_as(then, ty)?, ty };
        let otherwise = Operand { id: self.id_as(otherwise, ty)?, ty };
        let condition = self.operand(condition)?;
        self.out.select(condition, then, otherwise)
    }

    /// The refined type of a phi or select: what its uses want, or else that of one of its inputs.
    pub(super) fn merged_type(&mut self, inst: Inst, input: Value) -> Result<Type> {
        let ty = self.wanted_type(inst);
        match ty == self.body[inst].ty && self.module.types.address_space(ty).is_some() {
            true => Ok(self.operand(input)?.ty),
            false => Ok(ty),
        }
    }

    pub(super) fn extract_member(
        &mut self,
        aggregate: Value,
        path: List<u32>,
        ty: Type,
    ) -> Result<Operand> {
        let mut operands = Words::from_slice(&words![self.id(aggregate)?]);
        operands.extend(self.body[path].iter().map(|&index| Word::from(index)));
        self.out.op_list(Op::CompositeExtract, ty, &operands)
    }

    pub(super) fn insert_member(
        &mut self,
        aggregate: Value,
        member: Value,
        path: List<u32>,
        ty: Type,
    ) -> Result<Operand> {
        let mut operands = Words::from_slice(&words![self.plain_id(member)?, self.id(aggregate)?]);
        operands.extend(self.body[path].iter().map(|&index| Word::from(index)));
        self.out.op_list(Op::CompositeInsert, ty, &operands)
    }
}
