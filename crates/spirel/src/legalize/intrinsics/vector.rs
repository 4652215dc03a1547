//! Intrinsics that combine or rearrange the lanes of a vector.

use spirel_ir::*;

use super::unexpected;
use crate::legalize::expander::Expander;

/// How a reduction joins two values.
#[derive(Clone, Copy)]
pub(super) enum Join {
    Binary(BinaryOp),
    Intrinsic(Intrinsic),
}

impl Join {
    pub(super) fn of(reduction: Intrinsic) -> Option<Self> {
        use Intrinsic::*;
        Some(match reduction {
            ReduceAdd | PartialReduceAdd | HistogramAdd => Self::Binary(BinaryOp::Add),
            ReduceMul => Self::Binary(BinaryOp::Mul),
            ReduceAnd => Self::Binary(BinaryOp::And),
            ReduceOr => Self::Binary(BinaryOp::Or),
            ReduceXor => Self::Binary(BinaryOp::Xor),
            ReduceFAdd | PartialReduceFAdd => Self::Binary(BinaryOp::FAdd),
            ReduceFMul => Self::Binary(BinaryOp::FMul),
            ReduceSMax => Self::Intrinsic(SMax),
            ReduceSMin => Self::Intrinsic(SMin),
            ReduceUMax | HistogramUMax => Self::Intrinsic(UMax),
            ReduceUMin | HistogramUMin => Self::Intrinsic(UMin),
            ReduceFMax => Self::Intrinsic(MaxNum),
            ReduceFMin => Self::Intrinsic(MinNum),
            ReduceFMaximum => Self::Intrinsic(Maximum),
            ReduceFMinimum => Self::Intrinsic(Minimum),
            HistogramUAddSat => Self::Intrinsic(UAddSat),
            _ => return None,
        })
    }
}

impl Expander<'_, '_> {
    pub(super) fn evaluate_vector(
        &mut self,
        intrinsic: Intrinsic,
        ty: Type,
        args: &[Value],
    ) -> Value {
        use Intrinsic::*;
        let types = &self.module.types;
        let count = types[ty].lanes;
        match (intrinsic, args) {
            (PartialReduceAdd | PartialReduceFAdd, &[sum, vector]) => {
                let total = self.lane_count(vector);
                (0..total / count).fold(sum, |sum, part| {
                    let part = self.permute(vector, (part * count..).take(count as usize));
                    self.join(intrinsic, sum, part)
                })
            }
            // In order, and after the start value if there is one.
            _ if Join::of(intrinsic).is_some() => {
                let lanes: Vec<Value> = args.iter().flat_map(|&arg| self.lanes(arg)).collect();
                lanes[1..].iter().fold(lanes[0], |sum, &lane| self.join(intrinsic, sum, lane))
            }

            (VectorReverse, &[vector]) => self.permute(vector, (0..count).rev()),
            (VectorExtract, &[vector, first]) => {
                self.permute(vector, (self.immediate(first) as u32..).take(count as usize))
            }
            (VectorInsert, &[vector, part, first]) => {
                let window = self.immediate(first) as u32..;
                let lanes = self.lanes(part);
                window
                    .zip(lanes)
                    .fold(vector, |vector, (index, lane)| self.insert(vector, index, lane))
            }
            (
                VectorInterleave2 | VectorInterleave3 | VectorInterleave4 | VectorInterleave5
                | VectorInterleave6 | VectorInterleave7 | VectorInterleave8,
                _,
            ) => {
                let factor = args.len() as u32;
                let lane =
                    |index: u32| self.extract(args[(index % factor) as usize], index / factor);
                let lanes: Vec<Value> = (0..count).map(lane).collect();
                self.compose(ty, &lanes)
            }
            (
                VectorDeinterleave2 | VectorDeinterleave3 | VectorDeinterleave4
                | VectorDeinterleave5 | VectorDeinterleave6 | VectorDeinterleave7
                | VectorDeinterleave8,
                &[vector],
            ) => {
                let (factor, total) = (intrinsic.results().len(), self.lane_count(vector));
                let part = |first| self.permute(vector, (first..total).step_by(factor));
                let parts: Vec<Value> = (0..factor as u32).map(part).collect();
                self.compose(ty, &parts)
            }
            (VectorSplice | VectorSpliceLeft | VectorSpliceRight, &[first, second, offset]) => {
                self.splice(intrinsic, first, second, offset)
            }
            (VectorCompress, &[vector, mask, fallback]) => self.compress(vector, mask, fallback),
            (ExtractLastActive, &[vector, mask, fallback]) => {
                let lanes = self.lanes(vector).into_iter().zip(self.lanes(mask));
                lanes.fold(fallback, |last, (lane, is_active)| self.select(is_active, lane, last))
            }
            (VectorMatch, &[vector, needles, mask]) => {
                let none = self.zero(ty);
                let found = self.lanes(needles).into_iter().fold(none, |found, needle| {
                    let needle = self.splat(needle, count);
                    let is_equal = self.icmp(IntPredicate::Eq, vector, needle);
                    self.binary(BinaryOp::Or, found, is_equal)
                });
                self.select(mask, found, none)
            }
            (CttzElements, &[vector, _]) => {
                let is_set = self.icmp_with(IntPredicate::Ne, vector, 0);
                let lanes = self.lanes(is_set);
                let none = self.int(ty, lanes.len() as i64);
                lanes.into_iter().enumerate().rfold(none, |later, (index, is_set)| {
                    let index = self.int(ty, index as i64);
                    self.select(is_set, index, later)
                })
            }
            (StepVector, _) => self.steps(ty),
            (ActiveLaneMask, &[base, limit]) => {
                let left = self.apply(USubSat, self.type_of(base), &[limit, base]);
                self.first_lanes(left, count)
            }
            (VectorLength, &[left, lanes, _]) => {
                let wide = types.int(self.width(left).max(32));
                let [left, lanes] =
                    [left, lanes].map(|number| self.cast(CastOp::ZExt, number, wide));
                let length = self.choose(IntPredicate::Ult, left, lanes);
                self.cast(CastOp::Trunc, length, ty)
            }
            _ => unexpected(intrinsic),
        }
    }

    pub(super) fn join(&mut self, reduction: Intrinsic, a: Value, b: Value) -> Value {
        match Join::of(reduction) {
            Some(Join::Binary(op)) => self.flagged_binary(op, a, b),
            Some(Join::Intrinsic(intrinsic)) => self.apply(intrinsic, self.type_of(a), &[a, b]),
            None => unexpected(reduction),
        }
    }

    pub(super) fn permute(&mut self, vector: Value, lanes: impl Iterator<Item = u32>) -> Value {
        let unused = self.poison(self.type_of(vector));
        self.shuffle(vector, unused, lanes.map(Some))
    }

    /// The mask of `count` lanes in which the first `length` are set.
    pub(super) fn first_lanes(&mut self, length: Value, count: u32) -> Value {
        let wide = self.module.types.int(self.width(length).max(32));
        let length = self.cast(CastOp::ZExt, length, wide);
        let lengths = self.splat(length, count);
        let steps = self.steps(self.type_of(lengths));
        self.icmp(IntPredicate::Ult, steps, lengths)
    }

    /// The vector 0, 1, 2 and so on.
    pub(super) fn steps(&self, ty: Type) -> Value {
        let TypeData { scalar, lanes, .. } = self.module.types[ty];
        let steps: Vec<Const> =
            (0..lanes).map(|step| self.module.const_bits(scalar, step.into())).collect();
        self.module.const_aggregate(ty, steps).into()
    }

    /// The lane at an `i32` index, and some lane or other if that is out of range.
    pub(super) fn lane_at(&mut self, vector: Value, index: Value) -> Value {
        let last = self.int(Type::I32, i64::from(self.lane_count(vector)) - 1);
        let index = self.choose(IntPredicate::Ult, index, last);
        let ty = self.module.types[self.type_of(vector)].scalar;
        self.push(Op::ExtractElement { vector, index }, ty)
    }

    fn splice(
        &mut self,
        intrinsic: Intrinsic,
        first: Value,
        second: Value,
        offset: Value,
    ) -> Value {
        let (ty, count) = (self.type_of(first), self.lane_count(first));
        let is_from_end = intrinsic == Intrinsic::VectorSpliceRight;
        if let Some(offset) = self.module.as_int(offset) {
            let start =
                if is_from_end || offset < 0 { i64::from(count) - offset.abs() } else { offset };
            let start = start.clamp(0, count.into()) as u32;
            return self.shuffle(first, second, (start..start + count).map(Some));
        }
        let both = self.shuffle(first, second, (0..2 * count).map(Some));
        let lane = |lane: u32| {
            let (op, base) =
                if is_from_end { (BinaryOp::Sub, count + lane) } else { (BinaryOp::Add, lane) };
            let base = self.int(Type::I32, base.into());
            let index = self.binary(op, base, offset);
            self.lane_at(both, index)
        };
        let lanes: Vec<Value> = (0..count).map(lane).collect();
        self.compose(ty, &lanes)
    }

    fn compress(&mut self, vector: Value, mask: Value, fallback: Value) -> Value {
        let ty = self.type_of(vector);
        let (mut packed, mut index) = (fallback, self.zero(Type::I32));
        for (element, is_active) in self.lanes(vector).into_iter().zip(self.lanes(mask)) {
            let extended = self.push(Op::InsertElement { vector: packed, element, index }, ty);
            packed = self.select(is_active, extended, packed);
            let step = self.cast(CastOp::ZExt, is_active, Type::I32);
            index = self.binary(BinaryOp::Add, index, step);
        }
        packed
    }
}
