//! The intrinsics that legalization leaves: those with an instruction, and hints.

use smallvec::SmallVec;
use spirel_ir::{AttrList, Flags, Inst, Intrinsic, List, Op, Type, Value, print};
use spirel_spv::{self as spv, Extension, OpenClStd, words};

use super::Lowering;
use crate::fault::{Fault, Result};
use crate::lower::emitter::Operand;
use crate::target::LibraryFunction;

impl Lowering<'_, '_> {
    pub(super) fn intrinsic(
        &mut self,
        inst: Inst,
        intrinsic: Intrinsic,
        flags: Flags,
        attributes: AttrList,
        args: List<Value>,
    ) -> Result<()> {
        use Intrinsic::*;
        let (args, ty) = (&self.body[args], self.body[inst].ty);
        let has = |extension| self.out.target.has(extension);
        let value = match intrinsic {
            MemCpy | MemCpyInline => {
                let source = self.operand(args[1])?;
                return self.copy_memory(attributes, args, source);
            }
            MemSet | MemSetInline => {
                let zeros = self.out.zeros()?;
                return self.copy_memory(attributes, args, zeros);
            }
            Annotation => self.annotate_value(args)?,
            PtrAnnotation => self.annotate_pointer(inst, args)?,
            VarAnnotation => return self.annotate_variable(args),
            Trap | UbsanTrap => self.abort(inst, args.first().copied())?,
            LifetimeStart => return self.lifetime(spv::Op::LifetimeStart, args[0]),
            LifetimeEnd => return self.lifetime(spv::Op::LifetimeStop, args[0]),
            StackSave if has(Extension::INTEL_variable_length_array) => {
                self.with_args(spv::Op::SaveMemoryINTEL, &[], ty)?
            }
            StackRestore if has(Extension::INTEL_variable_length_array) => {
                self.with_args(spv::Op::RestoreMemoryINTEL, args, ty)?
            }
            Assume if has(Extension::KHR_expect_assume) => {
                self.with_args(spv::Op::AssumeTrueKHR, args, ty)?
            }
            Expect if has(Extension::KHR_expect_assume) => {
                self.with_args(spv::Op::ExpectKHR, args, ty)?
            }
            ArithmeticFence
                if has(Extension::EXT_arithmetic_fence)
                    || has(Extension::INTEL_arithmetic_fence) =>
            {
                self.with_args(spv::Op::ArithmeticFenceEXT, args, ty)?
            }
            BitReverse => self.with_args(spv::Op::BitReverse, args, ty)?,
            CtPop => self.with_args(spv::Op::BitCount, args, ty)?,
            Fma if has(Extension::KHR_fma) => self.with_args(spv::Op::FmaKHR, args, ty)?,
            FShl | FShr if args[0] != args[1] || !self.out.target.has_c_library() => {
                self.funnel_shift(args, intrinsic == FShr)?
            }
            FShl | FShr => self.rotate(args[0], args[2], intrinsic == FShr)?,
            PowI => self.library_call(OpenClStd::pown, args, ty, flags)?,
            Ldexp => self.library_call(OpenClStd::ldexp, args, ty, flags)?,

            Expect
            | ExpectWithProbability
            | ArithmeticFence
            | LaunderInvariantGroup
            | StripInvariantGroup
            | ThreadLocalAddress
            | SsaCopy => self.operand(args[0])?,
            StackSave | InvariantStart => Operand { id: self.out.null(ty)?, ty },
            StackRestore | Assume | DebugTrap | Prefetch | InvariantEnd | NoAliasScopeDecl
            | DoNothing | SideEffect | FakeUse | ConvergenceEntry | ConvergenceLoop
            | ConvergenceAnchor => return Ok(()),

            _ => {
                let function = self.out.target.library_function(intrinsic).ok_or_else(|| {
                    let name = print::intrinsic_name(self.module, self.body, inst);
                    Fault::unsupported(format!("SPIR-V has no instruction for `{name}`"))
                })?;
                // What follows the operands of these says only when the result is poison.
                let args = if matches!(intrinsic, Abs | Ctlz | Cttz) { &args[..1] } else { args };
                match function {
                    LibraryFunction::OpenCl(function) => {
                        self.library_call(function, args, ty, flags)?
                    }
                    LibraryFunction::Glsl(function) => {
                        let result = self.glsl_call(function, args, ty)?;
                        if intrinsic == Fma {
                            self.forbid_contraction(result.id, flags);
                        }
                        result
                    }
                }
            }
        };
        self.define(inst, value);
        Ok(())
    }

    pub(in crate::lower) fn with_args(
        &mut self,
        op: spv::Op,
        args: &[Value],
        ty: Type,
    ) -> Result<Operand> {
        let operands = args.iter().map(|&arg| self.plain_id(arg).map(Into::into));
        let operands = operands.collect::<Result<SmallVec<[_; 3]>>>()?;
        self.out.any_op(op, ty, &operands)
    }

    /// By a constant count, which is all that legalization leaves.
    fn funnel_shift(&mut self, args: &[Value], is_right: bool) -> Result<Operand> {
        let (high, low) = (self.operand(args[0])?, self.operand(args[1])?);
        let width = u64::from(self.module.types[high.ty].scalar_bits);
        let left = match self.module.as_bits(args[2]).unwrap_or(0) % width {
            0 => return Ok(if is_right { low } else { high }),
            count if is_right => width - count,
            count => count,
        };
        let counts = [self.out.number(high.ty, left)?, self.out.number(high.ty, width - left)?];
        let upper = self.out.op(spv::Op::ShiftLeftLogical, high.ty, words![high.id, counts[0]])?;
        let lower = self.out.op(spv::Op::ShiftRightLogical, high.ty, words![low.id, counts[1]])?;
        self.out.op(spv::Op::BitwiseOr, high.ty, words![upper.id, lower.id])
    }

    /// OpenCL rotates to the left, by the count modulo the width.
    fn rotate(&mut self, value: Value, count: Value, is_right: bool) -> Result<Operand> {
        let value = self.operand(value)?;
        let count = match self.module.as_bits(count) {
            _ if !is_right => self.id(count)?,
            Some(count) => self.out.number(
                value.ty,
                count.wrapping_neg() % u64::from(self.module.types[value.ty].scalar_bits),
            )?,
            None => {
                let count = self.id(count)?;
                self.out.op(spv::Op::SNegate, value.ty, words![count])?.id
            }
        };
        let operands = words![self.out.library(), OpenClStd::rotate, value.id, count];
        self.out.op(spv::Op::ExtInst, value.ty, operands)
    }

    /// A lifetime is only a hint, and SPIR-V's is simplest for a whole variable.
    fn lifetime(&mut self, op: spv::Op, pointer: Value) -> Result<()> {
        let target = self.out.target;
        if target.has_addresses()
            && !target.has_untyped_pointers()
            && let Some(Op::Alloca { count, .. }) = pointer.as_inst().map(|slot| self.body[slot].op)
            && self.module.as_bits(count) == Some(1)
        {
            let slot = self.id(pointer)?;
            self.out.code.emit(op, words![slot, 0u32]);
        }
        Ok(())
    }
}
