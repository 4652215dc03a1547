//! The instructions with booleans, where OpenCL C and C++ have integers.

use spirel_ir::{Type, Value};
use spirel_spv::{Op, words};

use crate::fault::Result;
use crate::lower::emitter::Operand;
use crate::lower::function::Lowering;

pub(super) fn is_boolean_operand(op: Op, position: usize) -> bool {
    let is_among = |first, last| (first..=last).contains(&op);
    match op {
        Op::Any | Op::All | Op::Select => position == 0,
        Op::GroupAll
        | Op::GroupAny
        | Op::GroupNonUniformAll
        | Op::GroupNonUniformAny
        | Op::GroupNonUniformBallot => position == 1,
        _ if is_among(Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalXor)
            || is_among(Op::GroupLogicalAndKHR, Op::GroupLogicalXorKHR) =>
        {
            position == 2
        }
        _ => is_among(Op::LogicalEqual, Op::LogicalNot),
    }
}

pub(super) fn has_boolean_result(op: Op) -> bool {
    const RANGES: [(Op, Op); 8] = [
        (Op::Any, Op::LogicalNot),
        (Op::IEqual, Op::FUnordGreaterThanEqual),
        (Op::PtrEqual, Op::PtrNotEqual),
        (Op::GroupAll, Op::GroupAny),
        (Op::GroupNonUniformElect, Op::GroupNonUniformAllEqual),
        (Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract),
        (Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalXor),
        (Op::GroupLogicalAndKHR, Op::GroupLogicalXorKHR),
    ];
    matches!(op, Op::IsValidEvent | Op::IsValidReserveId)
        || RANGES.iter().any(|&(first, last)| (first..=last).contains(&op))
}

impl Lowering<'_, '_> {
    /// Whether each lane of `value` is other than zero.
    pub(super) fn truth(&mut self, value: Value) -> Result<Operand> {
        let value = self.operand(value)?;
        if self.out.is_bool(value.ty) {
            return Ok(value);
        }
        let zero = self.out.number(value.ty, 0)?;
        self.out.op(
            Op::INotEqual,
            self.module.types.shaped_like(value.ty, Type::I1),
            words![value.id, zero],
        )
    }
}
