//! Branch-free arithmetic on rows of limbs, least significant first.

use smallvec::smallvec;
use spirel_ir::BinaryOp::*;
use spirel_ir::IntPredicate::*;
use spirel_ir::*;

use super::{LIMB, LIMB_BITS};
use crate::legalize::types::bits::{Folding, Values};

const TOP_BIT: i64 = LIMB_BITS as i64 - 1;

/// The limb that continues an integer beyond its `top` one.
pub fn fill(builder: &mut Builder, is_signed: bool, top: Value) -> Value {
    if is_signed { builder.fold_with(AShr, top, TOP_BIT) } else { builder.zero(LIMB) }
}

/// `a op b op carry`, and the carry or borrow out of it if `wants_carry`.
fn with_carry(
    builder: &mut Builder,
    op: BinaryOp,
    [a, b, carry]: [Value; 3],
    wants_carry: bool,
) -> (Value, Value) {
    let zero = builder.zero(LIMB);
    let (mut result, mut carry_out) = (a, zero);
    for term in [b, carry] {
        let before = result;
        result = builder.fold(op, before, term);
        if wants_carry && term != zero && (op == Sub || before != zero) {
            let wrapped = builder.icmp(Ult, if op == Add { result } else { before }, term);
            let wrapped = builder.cast(CastOp::ZExt, wrapped, LIMB);
            carry_out = builder.fold(Add, carry_out, wrapped);
        }
    }
    (result, carry_out)
}

pub fn add_or_subtract(builder: &mut Builder, op: BinaryOp, a: &[Value], b: &[Value]) -> Values {
    let mut carry = builder.zero(LIMB);
    let step = |index: usize| {
        let limb;
        (limb, carry) = with_carry(builder, op, [a[index], b[index], carry], index + 1 < a.len());
        limb
    };
    (0..a.len()).map(step).collect()
}

/// The schoolbook product, without the columns that overflow.
pub fn multiply(builder: &mut Builder, multiply_high: Global, a: &[Value], b: &[Value]) -> Values {
    let zero = builder.zero(LIMB);
    let mut columns: Values = smallvec![zero; a.len()];
    for (row, &factor) in a.iter().enumerate().filter(|&(_, &factor)| factor != zero) {
        let mut carry = zero;
        for (column, &other) in (row..a.len()).zip(b) {
            let is_inner = column + 1 < a.len();
            let low = builder.fold(Mul, factor, other);
            (columns[column], carry) =
                with_carry(builder, Add, [columns[column], low, carry], is_inner);
            if is_inner && other != zero {
                let high = builder.call(multiply_high, &[factor, other]);
                carry = builder.fold(Add, high, carry);
            }
        }
    }
    columns
}

/// An `amount` of the full width or more gives some value, and no shift out of range.
pub fn shift(builder: &mut Builder, op: BinaryOp, limbs: &[Value], amount: Value) -> Values {
    let fill = fill(builder, op == AShr, limbs[limbs.len() - 1]);
    // In this order, bits always move toward the front.
    let mut limbs = Values::from(limbs);
    let (forward, backward) = if op == Shl { (Shl, LShr) } else { (LShr, Shl) };
    if op == Shl {
        limbs.reverse();
    }
    let at = |limbs: &[Value], index: usize| limbs.get(index).copied().unwrap_or(fill);

    for step in (0..limbs.len().next_power_of_two().ilog2()).map(|power| 1usize << power) {
        let bit = builder.fold_with(And, amount, step as i64 * i64::from(LIMB_BITS));
        let moves = match builder.module.as_bits(bit) {
            Some(bit) => builder.int(Type::I1, (bit != 0).into()),
            None => builder.icmp_with(Ne, bit, 0),
        };
        for index in 0..limbs.len() {
            limbs[index] = builder.fold_select(moves, at(&limbs, index + step), limbs[index]);
        }
    }

    let bits = builder.fold_with(And, amount, TOP_BIT);
    let known = builder.module.as_int(bits);
    if known != Some(0) {
        let complement = builder.fold_with(Xor, bits, TOP_BIT);
        for index in 0..limbs.len() {
            let next = at(&limbs, index + 1);
            let spilled = match known {
                Some(bits) => builder.fold_with(backward, next, i64::from(LIMB_BITS) - bits),
                // In two steps, since `bits` can be 0.
                None => {
                    let nudged = builder.fold_with(backward, next, 1);
                    builder.fold(backward, nudged, complement)
                }
            };
            let kept = builder.fold(forward, limbs[index], bits);
            limbs[index] = builder.fold(Or, kept, spilled);
        }
    }
    if op == Shl {
        limbs.reverse();
    }
    limbs
}

/// A single limb can be of any type.
pub fn compare(builder: &mut Builder, predicate: IntPredicate, a: &[Value], b: &[Value]) -> Value {
    let unsigned = match predicate {
        Sgt => Ugt,
        Sge => Uge,
        Slt => Ult,
        Sle => Ule,
        other => other,
    };
    let predicate_at = |index: usize| if index + 1 == a.len() { predicate } else { unsigned };
    let mut result = builder.icmp(predicate_at(0), a[0], b[0]);
    for index in 1..a.len() {
        let own = builder.icmp(predicate_at(index), a[index], b[index]);
        result = match predicate {
            Eq => builder.binary(And, result, own),
            Ne => builder.binary(Or, result, own),
            _ => {
                let is_tied = builder.icmp(Eq, a[index], b[index]);
                builder.select(is_tied, result, own)
            }
        };
    }
    result
}
