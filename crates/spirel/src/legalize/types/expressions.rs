//! Turns into instructions the constant expressions that involve an illegal type, and in a shader
//! all that do more than name a place in a variable.

use foldhash::{HashMap, HashMapExt};
use spirel_ir::*;

use super::bits::Values;
use super::legality::{Legality, Needs};
use crate::fault::Result;

/// Computes the expressions once, at the start of the body, where they dominate even its phis.
pub fn run(legality: Legality, body: &Body) -> Result<Body> {
    let mut computed = HashMap::new();
    let mut rewriter = Rewriter::new(legality.module, body);
    let first = body.insts(Block::ENTRY).next();
    rewriter.walk(|rewriter, inst| -> Result<()> {
        if Some(inst) == first {
            for (user, _) in body.iter() {
                let mut constants = Vec::new();
                body.for_each_operand(user, |operand| constants.extend(operand.as_const()));
                rewriter.origin = body.origin(user);
                for constant in constants {
                    compute(legality, rewriter, &mut computed, constant)
                        .map_err(|fault| fault.at(body, user))?;
                }
            }
            rewriter.origin = body.origin(inst);
        }
        rewriter.copy(inst);
        Ok(())
    })?;
    let mut body = rewriter.finish();
    for inst in (0..body.inst_count()).map(Inst::new) {
        body.map_operands(inst, |operand| computed.get(&operand).copied().unwrap_or(operand));
    }
    Ok(body)
}

fn compute(
    legality: Legality,
    builder: &mut Builder,
    computed: &mut HashMap<Value, Value>,
    constant: Const,
) -> Result<Value> {
    if !legality.of_constant(constant).contains(Needs::EXPRESSIONS) {
        return Ok(constant.into());
    }
    if let Some(&value) = computed.get(&constant.into()) {
        return Ok(value);
    }
    let module = legality.module;
    let ConstData { ty, ref kind, .. } = module.constants[constant];
    let parts = kind.parts().iter().map(|&part| compute(legality, builder, computed, part));
    let parts: Values = parts.collect::<Result<_>>()?;
    let value = match kind {
        ConstKind::Expr(expr) => {
            let op = as_instruction(&mut builder.body, expr, &parts).ok_or_else(super::no_rule)?;
            builder.push(op, ty)
        }
        ConstKind::Splat(_) => builder.compose(ty, &parts.repeat(module.types[ty].lanes as usize)),
        _ => builder.compose(ty, &parts),
    };
    computed.insert(constant.into(), value);
    Ok(value)
}

fn as_instruction(body: &mut Body, expr: &Expr, operands: &[Value]) -> Option<Op> {
    let flags = expr.flags;
    Some(match (expr.op, operands) {
        (ExprOp::Binary(op), &[lhs, rhs]) => Op::Binary { op, flags, lhs, rhs },
        (ExprOp::FNeg, &[operand]) => Op::FNeg { flags, operand },
        (ExprOp::Cast(op), &[operand]) => Op::Cast { op, flags, operand },
        (ExprOp::ICmp(predicate), &[lhs, rhs]) => Op::ICmp { predicate, flags, lhs, rhs },
        (ExprOp::FCmp(predicate), &[lhs, rhs]) => Op::FCmp { predicate, flags, lhs, rhs },
        (ExprOp::Select, &[condition, then, otherwise]) => {
            Op::Select { flags, condition, then, otherwise }
        }
        (ExprOp::Gep { source, .. }, &[base, ref indices @ ..]) => {
            Op::Gep { flags, source, base, indices: body.add_values(indices.iter().copied()) }
        }
        (ExprOp::ExtractElement, &[vector, index]) => Op::ExtractElement { vector, index },
        (ExprOp::InsertElement, &[vector, element, index]) => {
            Op::InsertElement { vector, element, index }
        }
        (ExprOp::ShuffleVector, &[first, second, mask]) => {
            Op::ShuffleVector { first, second, mask: mask.as_const()? }
        }
        _ => return None,
    })
}

/// Takes illegal constants out of debug records, which must cause neither code nor errors.
pub fn forget_in_debug_records(legality: Legality, body: &Body) -> Result<Body> {
    super::rebuild(legality, body, Needs::DEBUG, |rewriter, inst| {
        let unknown = rewriter.poison(Type::I1);
        super::reissue(rewriter, inst, Type::VOID, |_, _| unknown);
        Ok(())
    })
}
