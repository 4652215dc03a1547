//! `!spirv.DecorationCacheControlINTEL`, which is on an instruction but describes its pointers.
//!
//! Each such pointer is replaced by a copy, for this use alone, that has `!spirv.Decorations`.

use std::convert::Infallible;

use spirel_ir::*;

const DECORATIONS: &str = "spirv.Decorations";

pub(super) fn run(Program { module, bodies }: &mut Program) {
    let Some(controls) = module.metadata.kind("spirv.DecorationCacheControlINTEL") else { return };
    let decorations = module.metadata.kind(DECORATIONS).unwrap_or_else(|| {
        module.metadata.kinds.push(DECORATIONS.into());
        MdKind::new(module.metadata.kinds.len() - 1)
    });
    for body in bodies {
        if body.attachments.iter().any(|&(_, kind, _)| kind == controls) {
            *body = rewrite(module, body, controls, decorations);
        }
    }
}

fn rewrite(module: &Module, body: &Body, controls: MdKind, decorations: MdKind) -> Body {
    let mut rewriter = Rewriter::new(module, body);
    let Ok(()) = rewriter.walk(|rewriter, inst| {
        let Some((_, list)) = body.attachments_of(inst).find(|&(kind, _)| kind == controls) else {
            rewriter.copy(inst);
            return Ok::<_, Infallible>(());
        };
        let mut operands = llvm_operands(body, inst);
        for (position, operand) in (0..).zip(&mut operands) {
            *operand = rewriter.get(*operand);
            let is_pointer =
                matches!(module.types[rewriter.type_of(*operand)].kind, TypeKind::Pointer(_));
            if let Some(own) = controls_of(module, list, position).filter(|_| is_pointer) {
                let (zero, ty) = (rewriter.zero(Type::I32), rewriter.type_of(*operand));
                let indices = rewriter.body.add_values([zero]);
                let same =
                    Op::Gep { flags: Flags::empty(), source: Type::I8, base: *operand, indices };
                let copy = rewriter.push_inst(same, ty);
                rewriter.body.attachments.push((copy, decorations, own));
                *operand = copy.into();
            }
        }
        rewriter.copy(inst);
        let copy = Inst::new(rewriter.body.inst_count() - 1);
        match &mut rewriter.body[copy].op {
            Op::Load { pointer, .. } | Op::Store { pointer, .. } => {
                *pointer = operands[operands.len() - 1]
            }
            &mut (Op::Call { args, .. } | Op::Intrinsic { args, .. }) => {
                rewriter.body[args].copy_from_slice(&operands)
            }
            _ => {}
        }
        Ok(())
    });
    rewriter.finish()
}

/// The operands that can be described, in the order in which LLVM counts them.
fn llvm_operands(body: &Body, inst: Inst) -> Vec<Value> {
    match body[inst].op {
        Op::Load { pointer, .. } => vec![pointer],
        Op::Store { value, pointer, .. } => vec![value, pointer],
        Op::Call { args, .. } | Op::Intrinsic { args, .. } => body[args].to_vec(),
        _ => Vec::new(),
    }
}

/// The decorations of one operand. Each in `list` ends with the position of its operand.
fn controls_of(module: &Module, list: Md, position: u64) -> Option<Md> {
    let metadata = &module.metadata;
    let tuple = |operands| metadata.add(Node::Tuple { distinct: false, operands });
    let own = metadata.operands(list).iter().filter_map(|&control| {
        let (&last, decoration) = metadata.operands(control).split_last()?;
        (module.metadata_bits(last) == Some(position)).then(|| tuple(decoration.into()))
    });
    Some(own.collect::<Box<[Md]>>()).filter(|own| !own.is_empty()).map(tuple)
}
