//! The pointees that follow from a function's declaration alone.

use spirel_ir::{AttrKind, Class, Global, Linkage, Module, Type};

use super::Pointers;
use crate::builtins::mangling::Mangled;

/// Whether no other module has to arrive at the same signature without seeing the body.
pub fn may_infer(module: &Module, function: Global) -> bool {
    use Linkage::{AvailableExternally, Internal, LinkOnceOdr, Private};
    let data = &module.globals[function];
    data.is_kernel()
        || data.is_defined()
            && matches!(data.linkage, Private | Internal | LinkOnceOdr | AvailableExternally)
}

/// The pointee that an attribute gives a parameter. SPIR-V takes the size of a copy from it.
pub fn from_attributes(module: &Module, function: Global, index: usize) -> Option<Type> {
    let attributes = module.attributes.of_param(module.globals[function].attributes, index);
    attributes.0.iter().find_map(|attribute| match attribute {
        spirel_ir::Attribute::Type(AttrKind::ByVal | AttrKind::ByRef | AttrKind::StructRet, ty) => {
            Some(*ty)
        }
        _ => None,
    })
}

/// Appends the refined result and parameters.
pub fn signature(
    module: &Module,
    function: Global,
    pointers: &mut Pointers,
    types: &mut Vec<Type>,
) {
    let signature = module.signature_of(function);
    let is_pointer = |&param: &Type| module.types[param].class == Class::Pointer;
    let mangled = (!may_infer(module, function) && signature.params.iter().any(is_pointer))
        .then(|| Mangled::decode(&module.globals[function].name))
        .flatten()
        .filter(|mangled| mangled.params.len() == signature.params.len());

    types.push(signature.result);
    for (index, &param) in signature.params.iter().enumerate() {
        let from_name = || mangled.as_ref()?.params[index].pointee(module);
        let guess =
            is_pointer(&param).then(|| from_attributes(module, function, index).or_else(from_name));
        types.push(pointers.refine(param, guess.flatten().unwrap_or(Type::I8)));
    }
}
