//! Where a pointer comes from.

use std::iter::successors;

use spirel_ir::*;

/// A search back gives up after this many steps, so that a long chain with many uses stays linear.
const MAX_STEPS: usize = 32;

/// The pointer into whose object the result of `op` points.
pub(super) fn derived_from(op: Op) -> Option<Value> {
    match op {
        Op::Gep { base, .. } | Op::Cast { op: CastOp::AddrSpaceCast, operand: base, .. } => {
            Some(base)
        }
        _ => None,
    }
}

/// The pointer that `pointer` is derived from, or one on the way there if that is far.
pub(in crate::legalize) fn before_offsets(body: &Body, pointer: Value) -> Value {
    search_back(body, pointer, derived_from)
}

/// The pointer that `pointer` is a cast of, or one on the way there if that is far.
pub(in crate::legalize) fn before_casts(body: &Body, pointer: Value) -> Value {
    search_back(body, pointer, |op| match op {
        Op::Cast { op: CastOp::AddrSpaceCast | CastOp::Bitcast, operand, .. } => Some(operand),
        _ => None,
    })
}

fn search_back(body: &Body, pointer: Value, step: impl Fn(Op) -> Option<Value>) -> Value {
    let chain = successors(Some(pointer), |value| step(body[value.as_inst()?].op));
    chain.take(MAX_STEPS).last().unwrap_or(pointer)
}
