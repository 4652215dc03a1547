//! Target extension types, such as `target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)`.

use spirel_ir::{Class, FloatKind, Module, Name, TargetType, Type, TypeKind, print};
use spirel_spv::{Capability, Dim, Extension, Id, Op, Quantifier, Word, words};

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
            let image =
                if name.starts_with("Signed") { "spirv.SignedImage" } else { "spirv.Image" };
            let image = self.type_id(renamed(module, parts, image))?;
            return Ok(self.intern(op, None, &[image.into()]));
        }

        let mut operands = Words::new();
        if op == Op::TypeImage && self.target.is_shader {
            let image = Image::of(module, ty)?;
            if image.dim == Dim::Rect {
                return Err(Fault::unsupported("Vulkan has no rectangle images"));
            }
            operands.push(self.texel_type(image, 0)?.into());
        } else {
            operands = self.type_ids(parts.types.iter().copied())?;
        }
        if let Some(capability) = self.element_capability(op, parts) {
            self.context.builder.require(capability, self.origin);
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

    /// A shader's image tells signed texels by its type, so these are the only signed integers.
    pub fn texel_type(&mut self, image: Image, lanes: u32) -> Result<Id> {
        let scalar = image.sampled_scalar()?;
        let bits = self.module.types[scalar].scalar_bits;
        let scalar = match image.is_signed {
            true => self.intern(Op::TypeInt, None, &words![bits, 1u32]),
            false => self.type_id(scalar)?,
        };
        Ok(if lanes == 0 {
            scalar
        } else {
            self.intern(Op::TypeVector, None, &words![scalar, lanes])
        })
    }

    /// What the grammar cannot say, since it depends on the type of the elements.
    fn element_capability(&self, op: Op, parts: &TargetType) -> Option<Capability> {
        Some(match (op, &self.module.types[*parts.types.first()?].kind) {
            (Op::TypeImage, TypeKind::Int(64)) => Capability::Int64ImageEXT,
            (Op::TypeCooperativeMatrixKHR, TypeKind::Float(FloatKind::BFloat)) => {
                Capability::BFloat16CooperativeMatrixKHR
            }
            (Op::TypeCooperativeMatrixKHR, TypeKind::Int(4))
                if self.target.has(Extension::INTEL_int4) =>
            {
                Capability::Int4CooperativeMatrixINTEL
            }
            (Op::TypeCooperativeMatrixKHR, TypeKind::Target(float))
                if float.integers.first() == Some(&8) =>
            {
                Capability::Float8CooperativeMatrixEXT
            }
            _ => return None,
        })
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

/// The type of each element, if `ty` is a cooperative matrix.
pub fn component(module: &Module, ty: Type) -> Option<Type> {
    match &module.types[ty].kind {
        TypeKind::Target(parts) if parts.name == "spirv.CooperativeMatrixKHR" => {
            parts.types.first().copied()
        }
        _ => None,
    }
}

pub fn with_component(module: &Module, matrix: Type, component: Type) -> Type {
    let TypeKind::Target(parts) = &module.types[matrix].kind else { return matrix };
    let parts = TargetType { types: [component].into(), ..(**parts).clone() };
    module.types.intern(TypeKind::Target(Box::new(parts)))
}

/// The parameters of an image type.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    parts: &'a TargetType,
    pub dim: Dim,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    pub is_storage: bool,
    pub has_format: bool,
    pub is_signed: bool,
}

impl<'a> Image<'a> {
    pub fn of(module: &'a Module, ty: Type) -> Result<Self> {
        if let TypeKind::Target(parts) = &module.types[ty].kind
            && let [dim, _, arrayed, multisampled, sampled, format, ..] = parts.integers[..]
            && parts.name.ends_with(b"Image")
        {
            return Ok(Self {
                parts,
                dim: Dim(dim),
                is_arrayed: arrayed != 0,
                is_multisampled: multisampled != 0,
                is_storage: sampled == 2,
                has_format: format != 0,
                is_signed: parts.name.starts_with(b"spirv.Signed")
                    && parts.types.iter().all(|&texel| module.types[texel].class == Class::Int),
            });
        }
        Err(Fault::invalid(format!("expected an image, found `{}`", print::ty(module, ty))))
    }

    pub fn sampled_type(self, module: &Module) -> Type {
        let name = if self.is_signed { "spirv.SignedSampledImage" } else { "spirv.SampledImage" };
        renamed(module, self.parts, name)
    }

    pub fn motion_type(self, module: &Module) -> Type {
        renamed(module, self.parts, "spirv.VmeImageINTEL")
    }

    /// What a shader reads and writes in each lane of a texel. Vulkan has none under 32 bits.
    pub fn sampled_scalar(self) -> Result<Type> {
        match *self.parts.types {
            [Type::HALF | Type::FLOAT] => Ok(Type::FLOAT),
            [Type::I8 | Type::I16 | Type::I32] => Ok(Type::I32),
            [Type::I64] => Ok(Type::I64),
            _ => Err(Fault::unsupported("a Vulkan image holds integers, `half` or `float`")),
        }
    }

    /// Whether a shader can sample the image, or ask for one of its levels.
    pub fn has_levels(self) -> bool {
        !self.is_storage && !self.is_multisampled && self.dim != Dim::Buffer
    }

    /// How many numbers give a place in a layer, or in the whole image.
    pub fn coordinates(self, with_layer: bool) -> u32 {
        match self.dim {
            // Its third coordinate counts the faces of all layers.
            Dim::Cube if self.is_storage => 3,
            Dim::Cube => 3 + u32::from(with_layer && self.is_arrayed),
            _ => self.extents() + u32::from(with_layer && self.is_arrayed),
        }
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
