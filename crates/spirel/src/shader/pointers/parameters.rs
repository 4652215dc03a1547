//! The pointers that exported functions take, which stand for variables of their callers.
//!
//! One that does not say how much it points to can be passed, but not used.

use spirel_ir::*;

use crate::shader::bytes::is_number;

/// The type of the variable behind a parameter, as far as its attributes and `accessed` tell.
pub fn pointee(
    module: &Module,
    function: Global,
    index: usize,
    accessed: Option<Type>,
) -> Option<Type> {
    let attributes = module.attributes.of_param(module.globals[function].attributes, index);
    let stated = [AttrKind::ByVal, AttrKind::ByRef, AttrKind::StructRet];
    if let Some(ty) = stated.into_iter().find_map(|kind| attributes.ty(kind)) {
        return Some(ty);
    }
    let size = attributes.int(AttrKind::Dereferenceable).filter(|&size| size > 0)?;
    let divides = |&ty: &Type| is_number(module, ty) && size.is_multiple_of(module.size_of(ty));
    Some(match accessed {
        Some(ty) if module.size_of(ty) == size => ty,
        _ => {
            let element = accessed.into_iter().chain([Type::I32]).find(divides).unwrap_or(Type::I8);
            module.types.array(element, size / module.size_of(element))
        }
    })
}

/// The type of the first load or store through each parameter.
pub fn first_accesses(module: &Module, body: &Body) -> Vec<Option<Type>> {
    let mut accessed = vec![None; body.params().len()];
    if body.params().all(|param| body[param].ty != Type::PTR) {
        return accessed;
    }
    let mut bases = SecondaryMap::<Inst, Option<Inst>>::new();
    for (inst, data) in body.iter() {
        let base_of = |pointer: Value| bases[pointer.as_inst()?];
        let (base, ty) = match data.op {
            Op::Param => (Some(inst), None),
            Op::Gep { base, .. } => (base_of(base), None),
            Op::Load { pointer, .. } => (base_of(pointer), Some(data.ty)),
            Op::Store { pointer, value, .. } => {
                (base_of(pointer), Some(body.type_of(module, value)))
            }
            _ => continue,
        };
        match (base, ty) {
            (Some(param), Some(ty)) => _ = accessed[param.index()].get_or_insert(ty),
            _ => bases[inst] = base,
        }
    }
    accessed
}

/// Makes parameters point to these types, by their positions.
pub fn declare(
    module: &mut Module,
    function: Global,
    pointees: impl Iterator<Item = (usize, Type)>,
) {
    let mut list = module.attributes[module.globals[function].attributes].clone();
    for (index, ty) in pointees {
        list.params[index] = module.attributes.add_set(vec![Attribute::Type(AttrKind::ByRef, ty)]);
    }
    module.globals[function].attributes = module.attributes.add_list(list);
}
