//! Rewrites `llvm.structured.gep` and `llvm.structured.alloca` as the plain instructions.
//!
//! Shader memory is laid out by the data layout, so the two forms name the same bytes.

use spirel_ir::*;

use crate::fault::{Fault, Result};

pub fn run(Program { module, bodies }: &mut Program) -> Result<()> {
    if !module.globals.iter().any(|(_, data)| data.name.starts_with(b"llvm.structured.")) {
        return Ok(());
    }
    for body in bodies {
        for inst in (0..body.inst_count()).map(Inst::new) {
            body[inst].op = plain_form(module, body, inst).map_err(|fault| fault.at(body, inst))?;
        }
    }
    Ok(())
}

fn plain_form(module: &Module, body: &mut Body, inst: Inst) -> Result<Op> {
    let op = body[inst].op;
    let Op::Call { site, callee, args, .. } = op else { return Ok(op) };
    let name = module.as_global(callee).map_or(&[][..], |callee| &module.globals[callee].name);
    let element_type = |set: &AttrSetData| {
        let ty = set.ty(AttrKind::ElementType).filter(|&ty| module.types[ty].is_sized);
        ty.filter(|_| matches!(module.types[body[inst].ty].kind, TypeKind::Pointer(_)))
            .ok_or_else(|| Fault::invalid("this call needs a pointer with an `elementtype`"))
    };

    if name.starts_with(b"llvm.structured.alloca") {
        let allocated = element_type(module.attributes.of_result(body[site].attributes))?;
        let count = module.const_int(Type::I32, 1).into();
        return Ok(Op::Alloca { align: Align::UNSPECIFIED, allocated, count });
    } else if !name.starts_with(b"llvm.structured.gep") {
        return Ok(op);
    }
    let source = element_type(module.attributes.of_param(body[site].attributes, 0))?;
    let misfit = || Fault::invalid("the operands do not fit the `elementtype`");
    let (&base, rest) = body[args].split_first().ok_or_else(misfit)?;
    // A vector of flags may stand ahead of the indices.
    let is_index = |&index: &Value| module.types[body.type_of(module, index)].lanes == 0;
    let mut indices = vec![module.const_zero(Type::I32).into()];
    indices.extend(rest.iter().copied().filter(is_index));
    let step = |ty: Type, index: &mut Value| {
        if module.types[body.type_of(module, *index)].class != Class::Int {
            return None;
        } else if !matches!(module.types[ty].kind, TypeKind::Struct(_)) {
            return module.types.member(ty, 0);
        }
        // The plain instruction takes only an `i32` for a struct.
        let member = module.as_bits(*index)?;
        *index = module.const_bits(Type::I32, member).into();
        module.types.member(ty, member)
    };
    let is_same_space = body.type_of(module, base) == body[inst].ty;
    indices[1..].iter_mut().try_fold(source, step).filter(|_| is_same_space).ok_or_else(misfit)?;
    Ok(Op::Gep { flags: Flags::INBOUNDS, source, base, indices: body.add_values(indices) })
}
