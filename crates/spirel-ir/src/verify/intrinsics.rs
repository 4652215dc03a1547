//! Calls to intrinsics: their signatures, and their immediate arguments.

use super::{Checked, Fault, Rules};
use crate::Intrinsic::*;
use crate::*;

/// A call whose arguments are known to exist.
pub(super) struct IntrinsicCall<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) body: &'a Body,
    pub(super) intrinsic: Intrinsic,
    pub(super) args: &'a [Value],
    pub(super) result: Type,
}

impl IntrinsicCall<'_> {
    pub(super) fn check(&self) -> Checked {
        self.counts()?;
        if !self.fits_slots() || !self.has_right_shapes() {
            return Err(self.wrong_signature());
        }
        self.immediates()
    }

    fn name(&self) -> &'static str {
        self.intrinsic.keyword()
    }

    fn arg_type(&self, position: usize) -> Type {
        self.body.type_of(self.rules.module, self.args[position])
    }

    fn arg_types(&self) -> impl Iterator<Item = Type> {
        (0..self.args.len()).map(|position| self.arg_type(position))
    }

    #[cold]
    fn wrong_signature(&self) -> Fault {
        let signature =
            self.rules.module.types.function(self.result, Box::from_iter(self.arg_types()));
        Fault::new(format_args!(
            "`llvm.{}` does not exist as {}",
            self.name(),
            self.rules.show(signature)
        ))
    }

    fn counts(&self) -> Checked {
        let (params, given) = (self.intrinsic.params(), self.args.len());
        let (wanted, is_open) = match params {
            [fixed @ .., Slot::Rest] => (fixed.len(), true),
            _ => (params.len(), false),
        };
        require!(
            given == wanted || is_open && given > wanted,
            "`llvm.{}` takes {wanted} argument{}, but is given {given}",
            self.name(),
            if wanted == 1 { "" } else { "s" }
        );
        Ok(())
    }

    fn fits_slots(&self) -> bool {
        let rules = self.rules;
        let has_results = match self.intrinsic.results().len() {
            0 => self.result == Type::VOID,
            1 => true,
            count => {
                matches!(&rules.data(self.result).kind, TypeKind::Struct(ty) if ty.members.len() == count)
            }
        };
        let slots =
            || self.intrinsic.fill_slots(&rules.module.types, self.result, self.arg_types());
        let first_variable =
            || slots().find(|(slot, _)| slot.variable().is_some()).map(|(_, ty)| ty);
        let mut bound = [None; Slot::VARIABLE_COUNT];
        has_results
            && slots().all(|(slot, ty)| {
                if let Some(earlier) =
                    slot.variable().and_then(|variable| bound[variable].replace(ty))
                {
                    return ty == earlier;
                }
                match slot {
                    Slot::I | Slot::J => rules.class(ty) == Class::Int,
                    Slot::F | Slot::G => rules.class(ty) == Class::Float,
                    Slot::P | Slot::Q => rules.class(ty) == Class::Pointer,
                    Slot::V | Slot::W | Slot::X => rules.lanes(ty) > 0,
                    Slot::T => rules.is_data(ty),
                    Slot::Mask => {
                        first_variable().is_some_and(|shape| rules.is_mask_for(ty, shape))
                    }
                    Slot::Lane => first_variable()
                        .is_some_and(|vector| vector != ty && rules.data(vector).scalar == ty),
                    Slot::I1 => ty == Type::I1,
                    Slot::I8 => ty == Type::I8,
                    Slot::I32 => ty == Type::I32,
                    Slot::I64 => ty == Type::I64,
                    Slot::Ptr => matches!(rules.data(ty).kind, TypeKind::Pointer(_)),
                    Slot::Token => ty == Type::TOKEN,
                    Slot::Metadata => ty == Type::METADATA,
                    Slot::Rest => true,
                }
            })
    }

    /// How the lanes of different variables relate, which slots cannot say.
    fn has_right_shapes(&self) -> bool {
        let (rules, result) = (self.rules, self.result);
        let arg = |position| self.arg_type(position);
        let is_scalar = |ty| rules.lanes(ty) == 0;
        let same_element = |first, second| rules.data(first).scalar == rules.data(second).scalar;
        let is_part_of = |part, whole, count: usize| {
            same_element(part, whole)
                && rules.lanes(part) as usize * count == rules.lanes(whole) as usize
        };
        let is_int = |ty| rules.class(ty) == Class::Int;
        let member = |index| rules.module.types.member(result, index).unwrap_or(result);
        match self.intrinsic {
            BSwap => rules.data(result).scalar_bits.is_multiple_of(16),
            SCmp | UCmp => rules.same_shape(result, arg(0)) && rules.data(result).scalar_bits > 1,
            LRound | LLRound | LRint | LLRint | FpToSiSat | FpToUiSat => {
                rules.same_shape(result, arg(0))
            }
            FpTruncRound => rules.cast(CastOp::FpTrunc, arg(0), result).is_ok(),
            PowI | Ldexp => is_scalar(arg(1)) || rules.same_shape(result, arg(1)),
            Frexp => rules.same_shape(member(1), arg(0)),
            PtrMask => rules.same_shape(result, arg(1)),
            StepVector => !is_scalar(result),
            VectorInsert => same_element(result, arg(1)),
            VectorExtract => same_element(result, arg(0)),
            VectorInterleave2 | VectorInterleave3 | VectorInterleave4 | VectorInterleave5
            | VectorInterleave6 | VectorInterleave7 | VectorInterleave8 => {
                is_part_of(arg(0), result, self.args.len())
            }
            VectorDeinterleave2 | VectorDeinterleave3 | VectorDeinterleave4
            | VectorDeinterleave5 | VectorDeinterleave6 | VectorDeinterleave7
            | VectorDeinterleave8 => is_part_of(member(0), arg(0), self.intrinsic.results().len()),
            PartialReduceAdd | PartialReduceFAdd => {
                let class =
                    if self.intrinsic == PartialReduceAdd { Class::Int } else { Class::Float };
                rules.class(result) == class
                    && same_element(result, arg(1))
                    && rules.lanes(arg(1)).is_multiple_of(rules.lanes(result))
            }
            VectorMatch => is_int(arg(0)) && same_element(arg(0), arg(1)),
            CttzElements => is_scalar(result) && is_int(arg(0)),
            ActiveLaneMask => rules.data(result).scalar == Type::I1 && is_scalar(arg(0)),
            HistogramAdd | HistogramUAddSat | HistogramUMax | HistogramUMin => is_scalar(arg(1)),
            MemSetPattern => is_scalar(arg(0)) && rules.data(arg(1)).is_sized && is_scalar(arg(2)),
            MatrixMultiply => {
                matches!(rules.class(result), Class::Int | Class::Float)
                    && same_element(result, arg(0))
                    && same_element(result, arg(1))
            }
            MatrixLoad => is_scalar(arg(0)) && is_scalar(arg(1)),
            MatrixStore => is_scalar(arg(1)) && is_scalar(arg(2)),
            MaskedLoad | MaskedExpandLoad => is_scalar(arg(0)),
            MaskedStore | MaskedCompressStore => is_scalar(arg(1)),
            MaskedGather => rules.same_shape(result, arg(0)),
            MaskedScatter => rules.same_shape(arg(0), arg(1)),
            MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline | LifetimeStart
            | LifetimeEnd | StackSave | StackRestore | VaStart | VaEnd | VaCopy | ObjectSize
            | Prefetch | ThreadLocalAddress | MemCpyElements | MemMoveElements | MemSetElements
            | LoadRelative | VectorLength => is_scalar(result) && self.arg_types().all(is_scalar),
            _ => true,
        }
    }

    fn immediates(&self) -> Checked {
        let constants = |positions: std::ops::Range<usize>| {
            positions.into_iter().try_for_each(|position| self.constant(position).map(drop))
        };
        let width = || u64::from(self.rules.data(self.result).scalar_bits);
        match self.intrinsic {
            UbsanTrap | InvariantStart => constants(0..1),
            Abs | Ctlz | Cttz | InvariantEnd => constants(1..2),
            MemCpy | MemCpyInline | MemMove | MemSet | MemSetInline | MemSetPattern
            | MemCpyElements | MemMoveElements | MemSetElements => constants(3..4),
            VectorSplice => constants(2..3),
            ObjectSize | Prefetch => constants(1..4),
            IsFpClass => self.at_most(1, "the mask of classes", 0x3ff),
            SMulFix | SMulFixSat | SDivFix | SDivFixSat => {
                self.at_most(2, "the scale", width() - 1)
            }
            UMulFix | UMulFixSat | UDivFix | UDivFixSat => self.at_most(2, "the scale", width()),
            VectorInsert => self.subvector(self.result, self.arg_type(1), 2),
            VectorExtract => self.subvector(self.arg_type(0), self.result, 1),
            MatrixTranspose => self.matrix(self.result, 1, 2),
            MatrixMultiply => {
                self.matrix(self.arg_type(0), 2, 3)?;
                self.matrix(self.arg_type(1), 3, 4)?;
                self.matrix(self.result, 2, 4)
            }
            MatrixLoad => constants(2..3).and_then(|()| self.matrix(self.result, 3, 4)),
            MatrixStore => constants(3..4).and_then(|()| self.matrix(self.arg_type(0), 4, 5)),
            _ => Ok(()),
        }
    }

    fn constant(&self, position: usize) -> Checked<u64> {
        match self.rules.module.as_bits(self.args[position]) {
            Some(bits) => Ok(bits),
            None => {
                refuse!("argument {} of `llvm.{}` must be a constant", position + 1, self.name())
            }
        }
    }

    fn at_most(&self, position: usize, what: &str, most: u64) -> Checked {
        let value = self.constant(position)?;
        require!(
            value <= most,
            "{what} of `llvm.{}` is {value}, but can be at most {most}",
            self.name()
        );
        Ok(())
    }

    fn subvector(&self, whole: Type, part: Type, position: usize) -> Checked {
        let rules = self.rules;
        let (start, length) = (self.constant(position)?, u64::from(rules.lanes(part)));
        let fits = match (rules.is_scalable(whole), rules.is_scalable(part)) {
            (true, false) => true,
            (false, true) => false,
            _ => start.saturating_add(length) <= u64::from(rules.lanes(whole)),
        };
        require!(
            fits && start.is_multiple_of(length),
            "{} cannot start at lane {start} of {}: it must fit, at a multiple of its length",
            rules.show(part),
            rules.show(whole)
        );
        Ok(())
    }

    /// `rows` and `columns` are the positions of those arguments.
    fn matrix(&self, ty: Type, rows: usize, columns: usize) -> Checked {
        let (rows, columns) = (self.constant(rows)?, self.constant(columns)?);
        let fits = self.rules.module.types.member_count(ty) == Some(rows.saturating_mul(columns));
        require!(
            fits,
            "{} is not a matrix of {rows} rows and {columns} columns",
            self.rules.show(ty)
        );
        Ok(())
    }
}
