//! Offsets in bytes, as a constant plus a sum of strides times indices.
//!
//! No memory of a shader has 4 GiB, so indices have 32 bits and their arithmetic may wrap.

use smallvec::SmallVec;
use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use crate::legalize::Folding;

/// More terms are summed into one, so that a long chain of steps takes linear time.
const MAX_TERMS: usize = 6;
/// How many operations on an index are looked through for its stride.
const MAX_DEPTH: usize = 6;

#[derive(Clone, Default)]
pub struct Offset {
    pub constant: i64,
    /// Each an `i32` and its stride.
    terms: SmallVec<[(Value, i64); 2]>,
}

/// The greatest common divisor, which is zero if both are.
pub fn common_divisor(first: i64, second: i64) -> i64 {
    let (mut first, mut second) = (first.unsigned_abs(), second.unsigned_abs());
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first.min(1 << 62) as i64
}

impl Offset {
    pub fn fixed(constant: i64) -> Self {
        Self { constant, terms: SmallVec::new() }
    }

    pub fn scaled(index: Value, stride: i64) -> Self {
        Self { constant: 0, terms: (stride != 0).then_some((index, stride)).into_iter().collect() }
    }

    pub fn known(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn plus(&self, bytes: u64) -> Self {
        Self { constant: self.constant.wrapping_add(bytes as i64), terms: self.terms.clone() }
    }

    /// What all the strides are multiples of.
    fn step(&self) -> i64 {
        self.terms.iter().fold(0, |step, &(_, stride)| common_divisor(step, stride))
    }

    /// The largest power of two that the offset is sure to be a multiple of.
    pub fn alignment(&self) -> u64 {
        1 << (self.step() | self.constant | 1 << 31).trailing_zeros()
    }

    pub fn add_term(&mut self, out: &mut Builder, index: Value, stride: i64) {
        if let Some(index) = out.module.as_int(index) {
            self.constant = self.constant.wrapping_add(index.wrapping_mul(stride));
        } else if stride != 0 {
            self.terms.push((index, stride));
        }
        if self.terms.len() > MAX_TERMS {
            let step = self.step();
            let sum = Self { constant: 0, terms: std::mem::take(&mut self.terms) };
            self.terms.push((sum.in_units(out, step), step));
        }
    }

    /// Adds `stride` times an integer of the old body, which is widened by `extension`.
    pub fn add_index(
        &mut self,
        out: &mut Rewriter,
        (mut index, mut extension): (Value, CastOp),
        mut stride: i64,
    ) {
        let (module, body) = (out.module, out.source);
        for _ in 0..MAX_DEPTH {
            let Some(inst) = index.as_inst() else { break };
            let no_wrap = if extension == CastOp::SExt { Flags::NSW } else { Flags::NUW };
            match body[inst].op {
                Op::Cast { op: op @ (CastOp::SExt | CastOp::ZExt), operand, .. }
                    if module.types[body[inst].ty].scalar_bits >= 32 =>
                {
                    (index, extension) = (operand, op);
                }
                Op::Binary { op, flags, lhs, rhs } => {
                    let number = match extension {
                        CastOp::SExt => module.as_int(rhs),
                        _ => module.as_bits(rhs).map(|bits| bits as i64),
                    };
                    // Addresses wrap at 64 bits too.
                    let is_exact = flags.contains(no_wrap) || body[inst].ty == Type::I64;
                    match (op, number) {
                        (Shl, Some(shift @ 0..32)) if is_exact => {
                            stride = stride.wrapping_mul(1 << shift)
                        }
                        (Mul, Some(factor)) if flags.contains(no_wrap) => {
                            stride = stride.wrapping_mul(factor);
                        }
                        (Add | Or, Some(number))
                            if op == Add && is_exact || flags.contains(Flags::DISJOINT) =>
                        {
                            *self = self.plus(number.wrapping_mul(stride) as u64);
                        }
                        _ => break,
                    }
                    index = lhs;
                }
                _ => break,
            }
        }
        let index = out.get(index);
        match module.as_bits(index).filter(|_| extension == CastOp::ZExt) {
            Some(bits) => *self = self.plus(bits.wrapping_mul(stride as u64)),
            None => {
                let index = out.fold_resize(extension, index, Type::I32);
                self.add_term(out, index, stride);
            }
        }
    }

    /// The offset as a count of `unit`, which must divide the strides. The constant rounds down.
    pub fn in_units(&self, out: &mut Builder, unit: i64) -> Value {
        let unit = unit.max(1);
        let sum = self.terms.iter().fold(out.zero(Type::I32), |sum, &(index, stride)| {
            let product = out.fold_with(Mul, index, stride / unit);
            out.fold(Add, sum, product)
        });
        out.fold_with(Add, sum, self.constant.div_euclid(unit))
    }

    /// Which element of an array with this stride the offset is in, and how far into it.
    pub fn divide(&self, out: &mut Builder, stride: u64) -> (Value, Self) {
        let stride = stride.clamp(1, 1 << 62) as i64;
        let unit = common_divisor(self.step(), stride);
        let (count, rest) = (self.in_units(out, unit), self.constant.rem_euclid(unit));
        let (index, units_left) = match stride / unit {
            1 => return (count, Self::fixed(rest)),
            units if units >> 31 != 0 => (out.zero(Type::I32), count),
            units if units.count_ones() == 1 => (
                out.fold_with(LShr, count, units.ilog2().into()),
                out.fold_with(And, count, units - 1),
            ),
            units => (out.binary_with(UDiv, count, units), out.binary_with(URem, count, units)),
        };
        (index, Self::scaled(units_left, unit).plus(rest as u64))
    }

    /// The same offset, with strides that show it to be a multiple of `align`.
    pub fn aligned(&self, out: &mut Builder, align: u64) -> Self {
        match self.known() {
            Some(_) => self.clone(),
            None => Self::scaled(self.divide(out, align).0, align as i64),
        }
    }
}
