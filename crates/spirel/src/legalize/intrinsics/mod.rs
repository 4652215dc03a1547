//! Which intrinsics can stay, and which expansion each of the others gets.
//!
//! An expansion can use other intrinsics through [`Expander::apply`], which expands them in turn.

mod bits;
mod elementary;
mod emulated;
pub(super) mod families;
mod float;
pub(super) mod imports;
mod integer;
mod library;
mod masked;
mod matrix;
pub(super) mod spv;
mod vector;

use foldhash::HashSet;
use spirel_ir::*;

use super::expander::Expander;
use super::globals::for_each_global;
use crate::fault::Result;
use crate::target::{MAX_CLEARED_BYTES, Target};

/// Whether the lowering takes this call as it is. `args` are values of `body`.
#[inline]
pub(super) fn is_native(
    module: &Module,
    target: &Target,
    body: &Body,
    intrinsic: Intrinsic,
    flags: Flags,
    ty: Type,
    args: &[Value],
) -> bool {
    use Intrinsic::*;
    let type_of = |index: usize| &module.types[body.type_of(module, args[index])];
    let has_library_type = || target.has_library_type(module.types[ty].scalar);
    let is_plain =
        |ty: Type| module.types[ty].lanes == 0 || target.has_vector(module.types[ty].lanes);
    match intrinsic {
        _ if target.imports_intrinsic(intrinsic)
            && args.iter().all(|&arg| is_plain(body.type_of(module, arg))) =>
        {
            true
        }
        _ if goes_by_lanes(module, target, intrinsic, ty) => false,
        // Through `float` a `bfloat` would be rounded twice, which the pass for types avoids.
        Fma | FMulAdd if module.types[ty].scalar_bits == 16 => true,
        Pow if !target.has_c_library() && !flags.contains(Flags::AFN) => false,
        _ if target.library_function(intrinsic).is_some() => has_library_type(),
        // Optimizers make these by the thousand, so they are not worth a rebuild.
        FShl | FShr if module.as_bits(args[2]).is_some() => has_library_type(),
        PowI | Ldexp | FShl | FShr if !target.has_c_library() => false,
        PowI | Ldexp => has_library_type() && type_of(1).scalar == Type::I32,
        FShl | FShr => args[0] == args[1] && has_library_type(),
        BitReverse if !target.has_bit_reverse() => false,
        BitReverse | CtPop => {
            has_library_type() && target.bit_operand_widths().contains(&type_of(0).scalar_bits)
        }
        // A shader's are expanded once it is known what lies in the memory.
        MemMove | MemSet | MemSetInline if target.is_shader => {
            target.has_library_type(type_of(2).scalar)
        }
        // Front ends clear most small arrays and structs so, which is not worth a rebuild either.
        MemSet | MemSetInline => {
            module.as_bits(args[1]) == Some(0)
                && module.as_bits(args[2]).is_some_and(|length| length <= MAX_CLEARED_BYTES)
                && target.has_library_type(type_of(2).scalar)
        }
        MemCpy | MemCpyInline => target.has_library_type(type_of(2).scalar),
        StackSave | StackRestore => true,
        // Traps have a pass of their own, since they change the callers too.
        Trap | UbsanTrap => true,
        _ => intrinsic.is_hint(),
    }
}

/// Whether a call to the math library has to be made for each lane.
#[inline]
fn goes_by_lanes(module: &Module, target: &Target, intrinsic: Intrinsic, ty: Type) -> bool {
    use Intrinsic::*;
    target.is_past_library(module.types[ty].lanes)
        && (target.library_function(intrinsic).is_some()
            || matches!(intrinsic, PowI | Ldexp | FShl | FShr))
}

impl Expander<'_, '_> {
    /// The value of an intrinsic: a call to it if that can stay, and otherwise its expansion.
    pub(in crate::legalize) fn apply(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        args: &[Value],
    ) -> Value {
        if !is_native(self.module, self.target, &self.body, intrinsic, self.flags, ty, args) {
            return self.evaluate(intrinsic, ty, args);
        }
        let is_float = self.module.types[ty].class == Class::Float;
        let flags = if is_float { self.flags } else { Flags::empty() };
        let args = self.body.add_values(args.iter().copied());
        self.push(Op::Intrinsic { intrinsic, flags, attributes: AttrList::EMPTY, args }, ty)
    }

    pub(in crate::legalize) fn expand_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        args: &[Value],
    ) -> Result<Option<Value>> {
        match (intrinsic, ty) {
            (_, Type::VOID) => self.perform(intrinsic, args).map(|()| None),
            (Intrinsic::FpTruncRound, _) => self.rounded_truncation(args[0], args[1], ty).map(Some),
            _ => Ok(Some(self.evaluate(intrinsic, ty, args))),
        }
    }

    fn apply_to_lanes(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Value {
        let TypeData { scalar, lanes: count, .. } = self.module.types[ty];
        let at_lane = |lane| {
            let part = |&arg: &Value| {
                if self.lane_count(arg) == 0 { arg } else { self.extract(arg, lane) }
            };
            let args: Vec<Value> = args.iter().map(part).collect();
            self.apply(intrinsic, scalar, &args)
        };
        let lanes: Vec<Value> = (0..count).map(at_lane).collect();
        self.compose(ty, &lanes)
    }

    /// Expands an intrinsic that has no result.
    fn perform(&mut self, intrinsic: Intrinsic, args: &[Value]) -> Result<()> {
        use Intrinsic::*;
        match (intrinsic, args) {
            (MemSet | MemSetInline, &[pointer, byte, length, volatile]) => {
                self.fill_bytes(pointer, byte, length, self.volatility(volatile))?;
            }
            (MemSetPattern, &[pointer, value, count, volatile]) => {
                self.fill_pattern(pointer, value, count, self.volatility(volatile))?;
            }
            (MemSetElements, &[pointer, byte, length, unit]) => {
                self.fill_elements(pointer, byte, length, self.immediate(unit))?;
            }
            (MemMove, &[to, from, length, volatile]) => {
                self.move_bytes(to, from, length, self.volatility(volatile))?;
            }
            (MemCpyElements | MemMoveElements, &[to, from, length, unit]) => {
                self.move_elements(to, from, length, self.immediate(unit))?;
            }
            (MemCpy | MemCpyInline, &[to, from, length, volatile]) => {
                let (length, attributes) = (self.unit_count(length, 1), self.attributes);
                let args = self.body.add_values([to, from, length, volatile]);
                self.push(
                    Op::Intrinsic { intrinsic, flags: Flags::empty(), attributes, args },
                    Type::VOID,
                );
            }
            (MaskedStore | MaskedScatter | MaskedCompressStore, &[value, pointer, mask]) => {
                self.masked_store(intrinsic, value, pointer, mask);
            }
            (
                HistogramAdd | HistogramUAddSat | HistogramUMax | HistogramUMin,
                &[pointers, step, mask],
            ) => {
                self.histogram(intrinsic, pointers, step, mask);
            }
            (MatrixStore, &[matrix, pointer, ref shape @ ..]) => {
                self.matrix_store(matrix, pointer, shape)
            }
            (VaCopy, &[to, from]) => self.copy_variable_arguments(to, from),
            // Spinning for ever is how these stop a CPU.
            (LoopTrap, _) => self.trap(),
            (CondLoop, &[condition]) => self.only_if(condition, Self::trap),
            (VaEnd | PseudoProbe | CodeViewAnnotation | PcMarker | RelocNone, _) => {}
            _ => unexpected(intrinsic),
        }
        Ok(())
    }

    /// Expands an intrinsic that has a result.
    fn evaluate(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Value {
        use IntPredicate::{Sgt, Slt, Ugt, Ult};
        use Intrinsic::*;
        if goes_by_lanes(self.module, self.target, intrinsic, ty) {
            return self.apply_to_lanes(intrinsic, ty, args);
        }
        match (intrinsic, args) {
            (Abs, &[value, _]) => self.absolute(value),
            (SMax, &[a, b]) => self.choose(Sgt, a, b),
            (SMin, &[a, b]) => self.choose(Slt, a, b),
            (UMax, &[a, b]) => self.choose(Ugt, a, b),
            (UMin, &[a, b]) => self.choose(Ult, a, b),
            (SCmp, &[a, b]) => self.three_way(Slt, a, b, ty),
            (UCmp, &[a, b]) => self.three_way(Ult, a, b, ty),
            (
                SAddWithOverflow | UAddWithOverflow | SSubWithOverflow | USubWithOverflow
                | SMulWithOverflow | UMulWithOverflow,
                &[a, b],
            ) => {
                let both = self.with_overflow(intrinsic, a, b);
                self.compose(ty, &both)
            }
            (SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat, &[a, b]) => {
                self.saturating(intrinsic, a, b)
            }
            (
                SMulFix | UMulFix | SMulFixSat | UMulFixSat | SDivFix | UDivFix | SDivFixSat
                | UDivFixSat,
                &[a, b, scale],
            ) => self.fixed_point(intrinsic, a, b, self.immediate(scale)),
            (MaskedSDiv, &[a, b, mask]) => self.masked_division(BinaryOp::SDiv, a, b, mask),
            (MaskedUDiv, &[a, b, mask]) => self.masked_division(BinaryOp::UDiv, a, b, mask),
            (MaskedSRem, &[a, b, mask]) => self.masked_division(BinaryOp::SRem, a, b, mask),
            (MaskedURem, &[a, b, mask]) => self.masked_division(BinaryOp::URem, a, b, mask),

            (BitReverse, &[value]) => self.reverse_groups(value, 1),
            (BSwap, &[value]) => self.reverse_groups(value, 8),
            (CtPop | Ctlz | Cttz, &[value, ..]) => {
                let count = self.count_bits(intrinsic, value);
                self.resize(CastOp::ZExt, count, ty)
            }
            (FShl | FShr, &[high, low, amount]) => {
                self.funnel_shift(intrinsic == FShl, high, low, amount)
            }
            (ClMul | PDep | PExt, &[a, b]) => self.bit_by_bit(intrinsic, a, b),

            (Minimum | Maximum | MinimumNum | MaximumNum, &[a, b]) => {
                self.extremum(intrinsic, a, b)
            }
            (IsFpClass, &[value, classes]) => self.is_in_classes(value, self.immediate(classes)),
            (FpToSiSat | FpToUiSat, &[value]) => {
                self.saturating_conversion(intrinsic == FpToSiSat, value, ty)
            }
            (LRound | LLRound | LRint | LLRint, &[value]) => {
                let rounding = if matches!(intrinsic, LRound | LLRound) { Round } else { Rint };
                let whole = self.apply(rounding, self.type_of(value), &[value]);
                self.cast(CastOp::FpToSi, whole, ty)
            }
            (Canonicalize, &[value]) => {
                let one = self.power_of_two(ty, 0, false);
                self.flagged_binary(BinaryOp::FMul, value, one)
            }
            (FAbs | CopySign, &[value, ref sign @ ..]) => {
                self.with_sign(value, sign.first().copied())
            }
            (Round | Log10 | Exp10 | Pow | PowI | Ldexp, _)
                if self.is_elementary(intrinsic, args) =>
            {
                self.elementary(intrinsic, ty, args)
            }
            (Round | Log10 | Exp10, _) => self.through_float(intrinsic, ty, args),
            (PowI | Ldexp, &[value, exponent]) => self.with_exponent(intrinsic, value, exponent),
            (Frexp | Modf | SinCos | SinCosPi, &[value]) => self.two_results(intrinsic, value, ty),
            _ if self.target.library_function(intrinsic).is_some() => {
                self.through_float(intrinsic, ty, args)
            }

            (MaskedLoad | MaskedGather | MaskedExpandLoad, &[pointer, mask, fallback]) => {
                self.masked_load(intrinsic, pointer, mask, fallback)
            }
            (MatrixTranspose, &[matrix, rows, columns]) => self.transpose(matrix, rows, columns),
            (MatrixMultiply, &[a, b, rows, inner, columns]) => {
                self.matrix_product(a, b, [rows, inner, columns], ty)
            }
            (MatrixLoad, &[pointer, ref shape @ ..]) => self.matrix_load(pointer, shape, ty),

            (PtrMask, &[pointer, mask]) => self.mask_pointer(pointer, mask),
            (LoadRelative, &[base, offset]) => {
                let entry = self.gep(Type::I8, base, &[offset]);
                let distance = self.load(Type::I32, entry, Access::aligned(4));
                self.gep(Type::I8, base, &[distance])
            }
            (IsConstant, &[value]) => {
                let is_manifest =
                    value.as_const().is_some_and(|value| is_manifest(self.module, value));
                self.int(ty, is_manifest.into())
            }
            (ObjectSize, &[_, is_minimum, ..]) => {
                self.int(ty, self.immediate(is_minimum) as i64 - 1)
            }
            (GetRounding, _) => self.int(ty, ROUNDS_TO_NEAREST),
            (AllowRuntimeCheck | AllowUbsanCheck | WidenableCondition, _) => self.int(ty, 1),
            _ => self.evaluate_vector(intrinsic, ty, args),
        }
    }

    /// An argument that the verifier has found to be a constant.
    fn immediate(&self, value: Value) -> u64 {
        self.module.as_bits(value).unwrap_or_default()
    }

    fn volatility(&self, flag: Value) -> Access {
        Access { volatile: self.immediate(flag) != 0, ..Access::default() }
    }
}

/// What `llvm.get.rounding` calls the only mode that a kernel can run in.
const ROUNDS_TO_NEAREST: i64 = 1;

/// Whether a constant is known before the program is loaded.
fn is_manifest(module: &Module, constant: Const) -> bool {
    let mut has_address = false;
    for_each_global(module, constant, &mut HashSet::default(), &mut |_| has_address = true);
    !has_address
}

fn unexpected(intrinsic: Intrinsic) -> ! {
    unreachable!(
        "`llvm.{}` is native or has an expansion, for any arguments that verify",
        intrinsic.keyword()
    )
}

/// The string in a metadata argument.
fn metadata_string(module: &Module, value: Value) -> Option<&str> {
    match module.constants[value.as_const()?].kind {
        ConstKind::Metadata(node) => str::from_utf8(module.metadata.string(node)?).ok(),
        _ => None,
    }
}
