//! Works out operations on constants, and what constant addresses point to.

use spirel_ir::*;

use super::bytes::{is_number, members, store_size};

/// Longer vectors and aggregates are not built as constants, which would take quadratic time.
const MAX_MEMBERS: u64 = 64;

/// The bytes that the indices of a `getelementptr` add, if all are known.
pub fn constant_offset(module: &Module, source: Type, indices: &[Value]) -> Option<u64> {
    steps(module, source, indices).try_fold(0u64, |sum, step| match step {
        Step::Bytes(bytes) => Some(sum.wrapping_add(bytes)),
        Step::Scaled { .. } => None,
    })
}

/// The global that `address` points into, and the offset.
pub fn constant_address(module: &Module, address: Const) -> Option<(Global, u64)> {
    let ConstData { ty, ref kind, .. } = module.constants[address];
    let expr = match kind {
        ConstKind::Global(global) => return Some((*global, 0)),
        ConstKind::Expr(expr) if module.types[ty].lanes == 0 => expr,
        _ => return None,
    };
    let (&base, indices) = expr.operands.split_first()?;
    let step = match expr.op {
        ExprOp::Cast(CastOp::AddrSpaceCast | CastOp::Bitcast) => 0,
        ExprOp::Gep { source, .. } => {
            let indices: smallvec::SmallVec<[Value; 4]> =
                indices.iter().map(|&index| index.into()).collect();
            constant_offset(module, source, &indices)?
        }
        _ => return None,
    };
    let (global, offset) = constant_address(module, base)?;
    Some((global, offset.wrapping_add(step)))
}

/// The scalar, vector or handle of type `ty` that lies at `offset` in `whole`.
pub fn load_constant(module: &Module, whole: Const, offset: u64, ty: Type) -> Option<Const> {
    let ConstData { ty: outer, ref kind, .. } = module.constants[whole];
    let end = offset.checked_add(store_size(module, ty))?;
    match kind {
        _ if end > store_size(module, outer) || end == offset => return None,
        _ if offset == 0 && ty == outer => return Some(whole),
        ConstKind::Null => return Some(module.const_zero(ty)),
        ConstKind::Undef | ConstKind::Poison => return Some(module.const_undef(ty)),
        _ if module.types[outer].class == Class::Aggregate => {}
        _ if !is_number(module, ty) || !is_number(module, outer) => return None,
        _ => {}
    }
    let lanes = u64::from(module.types[ty].lanes);
    let Some(first) = module.types.member(outer, 0) else {
        let bits = module.as_bits(whole)?;
        return (lanes == 0).then(|| module.const_bits(ty, bits >> (8 * offset)));
    };
    let (index, start) = match &module.layout_of(outer).offsets[..] {
        [] => (offset / module.size_of(first), offset - offset % module.size_of(first)),
        offsets => {
            let index = offsets.partition_point(|&start| start <= offset) - 1;
            (index as u64, offsets[index])
        }
    };
    let member = module.const_member(whole, index)?;
    let inner = module.constants[member].ty;
    if lanes == 0 && end - start <= store_size(module, inner) || inner == ty && start == offset {
        return load_constant(module, member, offset - start, ty);
    }
    // The lanes of a vector can lie in different members.
    (is_number(module, ty) && (1..=MAX_MEMBERS).contains(&lanes)).then_some(())?;
    let lane = |(start, lane)| load_constant(module, whole, offset + start, lane);
    Some(module.const_aggregate(ty, members(module, ty).map(lane).collect::<Option<Vec<_>>>()?))
}

/// A constant of type `ty` with `member(index)` in each place, or `member(None)` if it is a scalar.
pub fn build(
    module: &Module,
    ty: Type,
    mut member: impl FnMut(Option<u64>) -> Option<Const>,
) -> Option<Const> {
    let Some(count) = module.types.member_count(ty) else { return member(None) };
    let indices = (count <= MAX_MEMBERS).then_some(0..count)?;
    let members: Vec<Const> = indices.map(|index| member(Some(index))).collect::<Option<_>>()?;
    Some(module.const_aggregate(ty, members))
}

/// Applies `operation` to the bits of each lane. An undefined lane counts as zero.
pub fn by_lane<const N: usize>(
    module: &Module,
    ty: Type,
    operands: [Value; N],
    operation: impl Fn([u64; N]) -> Option<u64>,
) -> Option<Value> {
    let fits = |ty: Type| (1..=64).contains(&module.types[ty].scalar_bits);
    let is_known = |value: &Value| value.as_const().is_some_and(|c| fits(module.constants[c].ty));
    if !operands.iter().all(is_known) || !fits(ty) {
        return None;
    }
    let result = build(module, ty, |lane| {
        let mut bits = [0; N];
        for (bits, operand) in bits.iter_mut().zip(operands) {
            let whole = operand.as_const()?;
            let scalar = lane.map_or(Some(whole), |lane| module.const_member(whole, lane))?;
            *bits = if module.is_undefined(scalar) { 0 } else { module.as_bits(scalar)? };
        }
        Some(module.const_bits(module.types[ty].scalar, operation(bits)?))
    });
    result.map(Value::from)
}

fn signed(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// `None` where the result is undefined, or is for the device to round.
pub fn binary(op: BinaryOp, width: u32, [lhs, rhs]: [u64; 2]) -> Option<u64> {
    let shift = (rhs < width.into()).then_some(rhs);
    Some(match op {
        BinaryOp::Add => lhs.wrapping_add(rhs),
        BinaryOp::Sub => lhs.wrapping_sub(rhs),
        BinaryOp::Mul => lhs.wrapping_mul(rhs),
        BinaryOp::UDiv => lhs.checked_div(rhs)?,
        BinaryOp::URem => lhs.checked_rem(rhs)?,
        BinaryOp::SDiv => signed(lhs, width).checked_div(signed(rhs, width))? as u64,
        BinaryOp::SRem => signed(lhs, width).checked_rem(signed(rhs, width))? as u64,
        BinaryOp::Shl => lhs << shift?,
        BinaryOp::LShr => lhs >> shift?,
        BinaryOp::AShr => (signed(lhs, width) >> shift?) as u64,
        BinaryOp::And => lhs & rhs,
        BinaryOp::Or => lhs | rhs,
        BinaryOp::Xor => lhs ^ rhs,
        _ => return None,
    })
}

pub fn compare(predicate: IntPredicate, width: u32, [lhs, rhs]: [u64; 2]) -> bool {
    use IntPredicate::*;
    let order = match predicate.is_signed() {
        true => signed(lhs, width).cmp(&signed(rhs, width)),
        false => lhs.cmp(&rhs),
    };
    match predicate {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Ugt | Sgt => order.is_gt(),
        Uge | Sge => order.is_ge(),
        Ult | Slt => order.is_lt(),
        Ule | Sle => order.is_le(),
    }
}

/// Converts between two scalar types.
pub fn cast(module: &Module, op: CastOp, from: Type, to: Type, bits: u64) -> Option<u64> {
    let width = module.types[from].scalar_bits;
    let float = match from {
        Type::FLOAT => Some(f64::from(f32::from_bits(bits as u32))),
        Type::DOUBLE => Some(f64::from_bits(bits)),
        _ => None,
    };
    let integer = if op == CastOp::SiToFp { signed(bits, width).into() } else { i128::from(bits) };
    Some(match (op, to) {
        (CastOp::Trunc | CastOp::ZExt | CastOp::Bitcast, _) => bits,
        (CastOp::SExt, _) => signed(bits, width) as u64,
        (CastOp::FpToUi, _) => float? as u64,
        (CastOp::FpToSi, _) => float? as i64 as u64,
        (CastOp::UiToFp | CastOp::SiToFp, Type::FLOAT) => (integer as f32).to_bits().into(),
        (CastOp::UiToFp | CastOp::SiToFp, Type::DOUBLE) => (integer as f64).to_bits(),
        _ => return None,
    })
}
