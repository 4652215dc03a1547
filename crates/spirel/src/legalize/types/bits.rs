//! Integer arithmetic that folds constants away, and moving bits between values of other widths.

use smallvec::SmallVec;
use spirel_ir::BinaryOp::*;
use spirel_ir::*;

pub type Values = SmallVec<[Value; 4]>;

/// The most bits that constants are folded at, and that [`regroup`] moves at a time.
const WORD_BITS: u32 = 64;

/// Like the [`Builder`]'s own methods, but with no instruction where the result is known.
pub trait Folding {
    fn fold(&mut self, op: BinaryOp, lhs: Value, rhs: Value) -> Value;
    fn fold_with(&mut self, op: BinaryOp, lhs: Value, constant: i64) -> Value;
    fn fold_resize(&mut self, extension: CastOp, operand: Value, ty: Type) -> Value;
    fn fold_select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value;
}

impl Folding for Builder<'_> {
    fn fold(&mut self, op: BinaryOp, lhs: Value, rhs: Value) -> Value {
        let module = self.module;
        let result = match (op, module.as_int(lhs), module.as_int(rhs)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0)) => return lhs,
            (Mul | And | Shl | LShr | AShr, Some(0), _) | (Mul, _, Some(1)) => return lhs,
            (Add | Or | Xor, Some(0), _) | (Mul | And, _, Some(0)) => return rhs,
            (And, _, Some(-1)) => return lhs,
            (Add, Some(a), Some(b)) => a.wrapping_add(b),
            (Sub, Some(a), Some(b)) => a.wrapping_sub(b),
            (Mul, Some(a), Some(b)) => a.wrapping_mul(b),
            (And, Some(a), Some(b)) => a & b,
            (Or, Some(a), Some(b)) => a | b,
            (Xor, Some(a), Some(b)) => a ^ b,
            (Shl, Some(a), Some(b @ 0..64)) => a << b,
            (AShr, Some(a), Some(b @ 0..64)) => a >> b,
            (LShr, Some(a), Some(b @ 0..64)) => {
                ((a as u64 & u64::MAX >> (WORD_BITS - self.width(lhs))) >> b) as i64
            }
            _ => return self.binary(op, lhs, rhs),
        };
        self.int(self.type_of(lhs), result)
    }

    fn fold_with(&mut self, op: BinaryOp, lhs: Value, constant: i64) -> Value {
        match (op, constant) {
            (Shl | LShr, 0) => lhs,
            _ => self.fold(op, lhs, self.int(self.type_of(lhs), constant)),
        }
    }

    fn fold_resize(&mut self, extension: CastOp, operand: Value, ty: Type) -> Value {
        let module = self.module;
        match (extension, module.as_int(operand), module.as_bits(operand)) {
            (CastOp::SExt, Some(value), _) => self.int(ty, value),
            (CastOp::ZExt, _, Some(bits)) => module.const_bits(ty, bits).into(),
            _ => self.resize(extension, operand, ty),
        }
    }

    fn fold_select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        match self.module.as_bits(condition) {
            Some(0) => otherwise,
            None if then != otherwise => self.select(condition, then, otherwise),
            _ => then,
        }
    }
}

/// Lays the integers `pieces` end to end, least significant first, and cuts integers of the given
/// `widths` from them. Zeros follow the last piece.
pub fn regroup(
    builder: &mut Builder,
    pieces: &[Value],
    widths: impl IntoIterator<Item = u32>,
) -> Values {
    let types = &builder.module.types;
    // A wide integer gives up whole words for free, but any other shift touches all its limbs.
    let mut words = Values::new();
    for &piece in pieces {
        let width = builder.width(piece);
        for start in (0..width).step_by(WORD_BITS as usize) {
            let moved = builder.fold_with(LShr, piece, start.into());
            let ty = types.int(WORD_BITS.min(width - start));
            words.push(builder.fold_resize(CastOp::ZExt, moved, ty));
        }
    }

    let (mut next, mut used) = (0, 0);
    let cut = |width: u32| {
        let ty = types.int(width);
        let (mut result, mut filled) = (None, 0);
        while filled < width
            && let Some(&word) = words.get(next)
        {
            // Either the word runs out or the result is full, so no stray bits need masking.
            let bits = builder.fold_with(LShr, word, used.into());
            let bits = builder.fold_resize(CastOp::ZExt, bits, ty);
            let bits = builder.fold_with(Shl, bits, filled.into());
            result = Some(result.map_or(bits, |low| builder.fold(Or, low, bits)));
            let taken = (builder.width(word) - used).min(width - filled);
            (filled, used) = (filled + taken, used + taken);
            if used == builder.width(word) {
                (next, used) = (next + 1, 0);
            }
        }
        result.unwrap_or_else(|| builder.zero(ty))
    };
    widths.into_iter().map(cut).collect()
}

/// Each lane of a vector, or a scalar itself, as an integer.
pub fn to_integers(builder: &mut Builder, value: Value) -> Values {
    let module = builder.module;
    let TypeData { scalar, lanes, .. } = module.types[builder.type_of(value)];
    let convert = |lane| {
        let lane = if lanes == 0 { value } else { builder.extract(value, lane) };
        builder.reinterpret(lane, module.integer_like(scalar))
    };
    (0..lanes.max(1)).map(convert).collect()
}

/// The widths of the integers that [`to_integers`] gives for a `ty`.
pub fn lane_widths(module: &Module, ty: Type) -> impl Iterator<Item = u32> + use<> {
    let TypeData { scalar, lanes, .. } = module.types[ty];
    std::iter::repeat_n(module.bit_width(scalar) as u32, lanes.max(1) as usize)
}

/// The reverse of [`to_integers`].
pub fn from_integers(builder: &mut Builder, ty: Type, integers: &[Value]) -> Value {
    let TypeData { scalar, lanes, .. } = builder.module.types[ty];
    let values: Values = integers.iter().map(|&bits| builder.reinterpret(bits, scalar)).collect();
    if lanes == 0 { values[0] } else { builder.compose(ty, &values) }
}

/// The bits of a number, least significant word first. What is undefined reads as zero.
pub fn words_of(module: &Module, constant: Const) -> Option<&[u64]> {
    match &module.constants[constant].kind {
        ConstKind::Bits(bits) => Some(std::slice::from_ref(bits)),
        ConstKind::WideBits(words) => Some(words),
        ConstKind::Null | ConstKind::Undef | ConstKind::Poison => Some(&[]),
        _ => None,
    }
}
