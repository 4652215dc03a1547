//! Operations on the lanes of vectors.

use spirel_ir::{Const, Type};
use spirel_spv::{Id, Op, Word, words};

use super::{Emitter, Index, Operand, Words};
use crate::fault::Result;

/// The index that stands for an undefined lane in a shuffle.
const UNDEFINED_LANE: u32 = u32::MAX;

impl Emitter<'_> {
    fn has_lane(&self, vector: Operand, lane: i64) -> bool {
        (0..self.module.types[vector.ty].lanes.into()).contains(&lane)
    }

    /// A lane past the end is poison, so any value will do for it.
    pub fn extract_lane(&mut self, vector: Operand, index: Index) -> Result<Operand> {
        let ty = self.module.types[vector.ty].scalar;
        match index {
            Index::Known(lane) if !self.has_lane(vector, lane) => {
                Ok(Operand { id: self.zero(ty)?, ty })
            }
            Index::Known(lane) => self.op(Op::CompositeExtract, ty, words![vector.id, lane as u32]),
            Index::Runtime(lane) => self.op(Op::VectorExtractDynamic, ty, words![vector.id, lane]),
        }
    }

    pub fn insert_lane(&mut self, vector: Operand, element: Id, index: Index) -> Result<Operand> {
        match index {
            Index::Known(lane) if !self.has_lane(vector, lane) => Ok(vector),
            Index::Known(lane) => {
                self.op(Op::CompositeInsert, vector.ty, words![element, vector.id, lane as u32])
            }
            Index::Runtime(lane) => {
                self.op(Op::VectorInsertDynamic, vector.ty, words![vector.id, element, lane])
            }
        }
    }

    pub fn shuffle(&mut self, first: Id, second: Id, mask: Const, ty: Type) -> Result<Operand> {
        let mut operands = Words::from_slice(&words![first, second]);
        operands.extend(
            self.module.shuffle_mask(mask).map(|lane| Word::from(lane.unwrap_or(UNDEFINED_LANE))),
        );
        self.context.repeated.spend(operands.len())?;
        self.op_list(Op::VectorShuffle, ty, &operands)
    }

    /// The operands of a composite whose members are all `member`.
    pub(super) fn repeat(&self, member: Id, count: usize) -> Result<Words> {
        self.context.repeated.spend(count)?;
        Ok(Words::from_elem(member.into(), count))
    }

    /// A scalar in each of `lanes` lanes. A vector, or anything for 0 lanes, stays as it is.
    pub fn splat(&mut self, value: Operand, lanes: u32) -> Result<Operand> {
        if lanes == 0 || self.module.types[value.ty].lanes > 0 {
            return Ok(value);
        }
        let ty = self.module.types.vector(value.ty, lanes);
        let operands = self.repeat(value.id, lanes as usize)?;
        match self.in_block {
            true => self.op_list(Op::CompositeConstruct, ty, &operands),
            false => Ok(Operand { id: self.typed(Op::SpecConstantComposite, ty, &operands)?, ty }),
        }
    }
}
