//! Evaluates the constant expressions in an initializer that involve an illegal type.

use foldhash::HashMap;
use spirel_ir::*;

use crate::fault::{Fault, Result};
use crate::legalize::types::bits::words_of;
use crate::legalize::types::legality::{Legality, Needs};
use crate::limits::MAX_VECTOR_BITS;

fn cannot_fold() -> Fault {
    Fault::unsupported("the initializer has a constant expression on a type that SPIR-V lacks")
        .help("store the value at run time, or compute it in `i32` or `i64`")
}

/// The same value with no illegal expression in it.
pub fn fold(
    legality: Legality,
    folded: &mut HashMap<Const, Const>,
    constant: Const,
) -> Result<Const> {
    if !legality.of_constant(constant).contains(Needs::EXPRESSIONS) {
        return Ok(constant);
    } else if let Some(&known) = folded.get(&constant) {
        return Ok(known);
    }
    let module = legality.module;
    let ConstData { ty, ref kind, .. } = module.constants[constant];
    let parts = kind.parts().iter().map(|&part| fold(legality, folded, part));
    let parts: Vec<Const> = parts.collect::<Result<_>>()?;
    let result = match kind {
        ConstKind::Expr(expr) => {
            let rebuilt = module.const_expr(ty, expr.op, expr.flags, &parts);
            match legality.of_constant(rebuilt).contains(Needs::EXPRESSIONS) {
                true => match evaluate(module, expr, &parts, ty) {
                    Some(value) => value,
                    // Lowering finds out whether a shader needs the value, and can compute it.
                    None if legality.target.is_shader && !legality.has_illegal_type(ty, expr) => {
                        rebuilt
                    }
                    None => return Err(cannot_fold()),
                },
                false => rebuilt,
            }
        }
        ConstKind::Splat(_) => module.const_splat(ty, parts[0]),
        _ => module.const_aggregate(ty, parts),
    };
    folded.insert(constant, result);
    Ok(result)
}

fn evaluate(module: &Module, expr: &Expr, operands: &[Const], ty: Type) -> Option<Const> {
    let TypeData { class, scalar_bits, lanes, .. } = module.types[ty];
    let number = |constant| match *words_of(module, constant)? {
        [] => Some(0),
        [low] => Some(u128::from(low)),
        [low, high] => Some(u128::from(high) << 64 | u128::from(low)),
        _ => None,
    };
    Some(match (expr.op, operands) {
        (ExprOp::Cast(CastOp::Bitcast), &[operand]) if class != Class::Pointer => {
            from_image(module, ty, &image(module, operand).ok()?)
        }
        _ if lanes > 0 => return None,
        (ExprOp::ExtractElement, &[vector, index]) => {
            module.const_member(vector, module.as_bits(index)?)?
        }
        (ExprOp::Cast(CastOp::Trunc | CastOp::ZExt), &[operand]) => {
            module.const_words(ty, words_of(module, operand)?)
        }
        (ExprOp::Cast(CastOp::SExt), &[operand]) => module.const_int(ty, module.as_int(operand)?),
        (ExprOp::Cast(CastOp::IntToPtr), &[operand]) => {
            let address = module.const_words(module.integer_like(ty), words_of(module, operand)?);
            module.const_cast(CastOp::IntToPtr, address, ty)
        }
        (ExprOp::Binary(op), &[lhs, rhs]) if scalar_bits <= u128::BITS => {
            let (lhs, rhs) = (number(lhs)?, number(rhs)?);
            let result = match op {
                BinaryOp::Add => lhs.wrapping_add(rhs),
                BinaryOp::Sub => lhs.wrapping_sub(rhs),
                BinaryOp::Mul => lhs.wrapping_mul(rhs),
                BinaryOp::Xor => lhs ^ rhs,
                _ => return None,
            };
            module.const_words(ty, &[result as u64, (result >> 64) as u64])
        }
        (ExprOp::Gep { source, .. }, &[base, ref indices @ ..]) => {
            let indices: Vec<Value> = indices.iter().map(|&index| index.into()).collect();
            let bytes = steps(module, source, &indices).try_fold(0u64, |sum, step| match step {
                Step::Bytes(bytes) => Some(sum.wrapping_add(bytes)),
                Step::Scaled { .. } => None,
            })?;
            let op = ExprOp::Gep { source: Type::I8, in_range: None };
            module.const_expr(
                ty,
                op,
                expr.flags,
                &[base, module.const_bits(module.integer_like(ty), bytes)],
            )
        }
        _ => return None,
    })
}

/// The bits of a scalar or vector as memory holds them, least significant first.
pub fn image(module: &Module, constant: Const) -> Result<Vec<bool>> {
    let ty = module.constants[constant].ty;
    let TypeData { scalar, lanes, .. } = module.types[ty];
    if module.bit_width(ty) > MAX_VECTOR_BITS.into() {
        return Err(Fault::limit(format!(
            "the initializer has a vector of over {MAX_VECTOR_BITS} bits"
        )));
    }
    let mut bits = Vec::new();
    for index in 0..lanes.max(1) {
        let lane =
            if lanes == 0 { Some(constant) } else { module.const_member(constant, index.into()) };
        let words = lane.and_then(|lane| words_of(module, lane)).ok_or_else(cannot_fold)?;
        let bit = |bit: usize| words.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 != 0);
        bits.extend((0..module.bit_width(scalar) as usize).map(bit));
    }
    Ok(bits)
}

/// The number, or the vector or array of numbers, that has these bits and then zeros.
pub fn from_image(module: &Module, ty: Type, bits: &[bool]) -> Const {
    let (Some(count), Some(element)) = (module.types.member_count(ty), module.types.member(ty, 0))
    else {
        let word =
            |bits: &[bool]| bits.iter().rev().fold(0, |word, &bit| word << 1 | u64::from(bit));
        return module.const_words(ty, &bits.chunks(64).map(word).collect::<Vec<_>>());
    };
    let mut chunks = bits.chunks(module.types[element].scalar_bits as usize);
    let members =
        (0..count).map(|_| from_image(module, element, chunks.next().unwrap_or_default()));
    module.const_aggregate(ty, members.collect::<Vec<_>>())
}
