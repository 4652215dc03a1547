//! Gives a native width to the integers that serve as indices, counts and addresses.

use spirel_ir::*;

use super::bits::Folding;
use super::legality::{Legality, Needs};
use crate::fault::Result;

pub fn run(legality: Legality, body: &Body) -> Result<Body> {
    let module = legality.module;
    let size_type = module.types.int(legality.target.pointer_bits);
    super::rebuild(legality, body, Needs::OPERANDS, |rewriter, inst| {
        let InstData { op, ty } = body[inst];
        // The position of the first operand to resize, and how to.
        let (first, extension, native) = match op {
            Op::Cast { op: op @ (CastOp::PtrToInt | CastOp::PtrToAddr), operand, .. } => {
                let pointer = rewriter.get(operand);
                let native = module.integer_like(rewriter.type_of(pointer));
                let address = rewriter.cast(op, pointer, native);
                let result = rewriter.resize(CastOp::ZExt, address, ty);
                rewriter.set(inst, result);
                return Ok(());
            }
            Op::Cast { .. } => (0, CastOp::ZExt, module.types[module.integer_like(ty)].scalar),
            Op::Alloca { .. } => (0, CastOp::ZExt, size_type),
            Op::Gep { .. } => (1, CastOp::SExt, size_type),
            // An index that loses bits was out of range, which makes the result poison.
            Op::ExtractElement { .. } => (1, CastOp::ZExt, Type::I32),
            _ => (2, CastOp::ZExt, Type::I32),
        };
        let mut positions = 0..;
        super::reissue(rewriter, inst, ty, |rewriter, old| {
            let new = rewriter.get(old);
            let is_chosen = positions.next().is_some_and(|position| position >= first);
            if !is_chosen || !legality.of_value(body, old).contains(Needs::OPERANDS) {
                return new;
            }
            let native = module.types.shaped_like(rewriter.type_of(new), native);
            rewriter.fold_resize(extension, new, native)
        });
        Ok(())
    })
}
