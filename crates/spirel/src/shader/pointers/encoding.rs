//! The types that stand in for references where those lie in memory, or in a struct or array.

use spirel_ir::*;

use crate::fault::{Fault, Result};
use crate::shader::layout::is_stated_padding;

const HANDLES: [&str; 5] = [
    "spirv.VulkanBuffer",
    "spirv.Image",
    "spirv.SignedImage",
    "spirv.SampledImage",
    "spirv.Sampler",
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Holds {
    #[default]
    Nothing,
    /// The type is a pointer or a handle.
    Itself,
    /// It has a reference or padding in it, or is padding.
    Members,
}

pub struct Encodings {
    types: Vec<(Holds, Type)>,
    /// A reference, in as many bytes as it has in the data layout.
    pub pair: Type,
}

impl Encodings {
    pub fn new(module: &Module) -> Self {
        let types = &module.types;
        let mut this = Self { types: Vec::new(), pair: types.vector(Type::I32, 2) };
        for ty in (0..types.count()).map(Type::new) {
            let holds_any =
                || types[ty].kind.parts().any(|part| this.holds(part) != Holds::Nothing);
            let entry = match types[ty].kind {
                TypeKind::Pointer(_) => (Holds::Itself, this.pair),
                TypeKind::Target(ref parts) if HANDLES.iter().any(|&name| parts.name == name) => {
                    (Holds::Itself, this.pair)
                }
                _ if is_stated_padding(&types[ty]) => (Holds::Members, Type::I32),
                TypeKind::Array { element, length } if holds_any() => {
                    (Holds::Members, types.array(this.encoded(element), length))
                }
                TypeKind::Struct(ref parts) if holds_any() => {
                    let members: Vec<_> =
                        parts.members.iter().map(|&ty| this.encoded(ty)).collect();
                    (Holds::Members, types.tuple(members))
                }
                _ => (Holds::Nothing, ty),
            };
            this.types.push(entry);
        }
        this
    }

    #[inline]
    pub fn holds(&self, ty: Type) -> Holds {
        self.types.get(ty.index()).map_or(Holds::Nothing, |&(holds, _)| holds)
    }

    /// A type of the same shape. Its layout means nothing: memory keeps that of `ty`.
    pub fn encoded(&self, ty: Type) -> Type {
        self.types.get(ty.index()).map_or(ty, |&(_, encoded)| encoded)
    }

    /// The references in `constant` must be null or undefined, which are encoded as zeros.
    pub fn constant(&self, module: &Module, constant: Const) -> Result<Const> {
        let ConstData { ty, ref kind, .. } = module.constants[constant];
        match kind {
            _ if self.holds(ty) == Holds::Nothing => Ok(constant),
            ConstKind::Null => Ok(module.const_zero(self.encoded(ty))),
            ConstKind::Undef | ConstKind::Poison => Ok(module.const_undef(self.encoded(ty))),
            ConstKind::Aggregate(members) => {
                let members = members.iter().map(|&member| self.constant(module, member));
                Ok(module.const_aggregate(self.encoded(ty), members.collect::<Result<Vec<_>>>()?))
            }
            _ => Err(address_in_constant()),
        }
    }
}

pub fn address_in_constant() -> Fault {
    Fault::unsupported("a constant of a shader cannot have an address in it")
        .help("store the address at run time")
}
