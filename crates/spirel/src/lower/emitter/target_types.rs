//! Target extension types, such as `target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)`.

use spirel_ir::{Module, Name, TargetType, Type, TypeKind, print};
use spirel_spv::{Dim, Id, Op, Quantifier, Word};

use super::{Emitter, Words};
use crate::fault::{Fault, Result};

impl Emitter<'_> {
    /// `spirv.<Name>` is `OpType<Name>`, and its parameters are that instruction's operands.
    pub(super) fn target_type(&mut self, ty: Type, parts: &TargetType) -> Result<Id> {
        let module = self.module;
        let unknown =
            || Fault::unsupported(format!("`{}` is no SPIR-V type", print::ty(module, ty)));
        let name = str::from_utf8(&parts.name)
            .ok()
            .and_then(|name| name.strip_prefix("spirv."))
            .ok_or_else(unknown)?;
        let op = Op::from_name(&format!("Type{}", name.strip_prefix("Signed").unwrap_or(name)))
            .ok_or_else(unknown)?;
        if op == Op::TypeSampledImage || op == Op::TypeVmeImageINTEL {
            let image = self.type_id(renamed(module, parts, "spirv.Image"))?;
            return Ok(self.intern(op, None, &[image.into()]));
        }

        let mut operands = Words::new();
        for &ty in &parts.types {
            operands.push(self.type_id(ty)?.into());
        }
        let forms = op.operands();
        for &integer in &parts.integers {
            let is_id = forms.get(operands.len()).ok_or_else(unknown)?.kind.is_id();
            operands.push(if is_id { self.word(integer)?.into() } else { Word::from(integer) });
        }
        if forms.get(operands.len()).is_some_and(|missing| missing.quantifier == Quantifier::One) {
            return Err(unknown());
        }
        Ok(self.intern(op, None, &operands))
    }

    /// A type such as `spirv.Sampler`, which has no parameters.
    pub fn opaque_type(&self, name: &'static str) -> Type {
        renamed(
            self.module,
            &TargetType { name: Name::new(), types: Box::default(), integers: Box::default() },
            name,
        )
    }
}

fn renamed(module: &Module, parts: &TargetType, name: &'static str) -> Type {
    module
        .types
        .intern(TypeKind::Target(Box::new(TargetType { name: name.into(), ..parts.clone() })))
}

/// The parameters of an image type.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    parts: &'a TargetType,
    pub dim: Dim,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
}

impl<'a> Image<'a> {
    pub fn of(module: &'a Module, ty: Type) -> Result<Self> {
        if let TypeKind::Target(parts) = &module.types[ty].kind
            && let [dim, _, arrayed, multisampled, ..] = parts.integers[..]
            && parts.name.ends_with(b"Image")
        {
            return Ok(Self {
                parts,
                dim: Dim(dim),
                is_arrayed: arrayed != 0,
                is_multisampled: multisampled != 0,
            });
        }
        Err(Fault::invalid(format!("expected an image, found `{}`", print::ty(module, ty))))
    }

    pub fn sampled_type(self, module: &Module) -> Type {
        renamed(module, self.parts, "spirv.SampledImage")
    }

    /// How many numbers give the size of one layer.
    pub fn extents(self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::Buffer => 1,
            Dim::Dim3D => 3,
            _ => 2,
        }
    }
}
