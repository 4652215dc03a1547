//! Types: as text, as the definitions of named structs, and as suffixes of intrinsics.

use super::Printer;
use crate::*;

impl Printer<'_> {
    pub(super) fn ty(&mut self, ty: Type) -> &mut Self {
        match self.module.types[ty].kind {
            TypeKind::Void => self.text("void"),
            TypeKind::Label => self.text("label"),
            TypeKind::Metadata => self.text("metadata"),
            TypeKind::Token => self.text("token"),
            TypeKind::X86Amx => self.text("x86_amx"),
            TypeKind::Int(bits) => self.text("i").show(bits),
            TypeKind::Byte(bits) => self.text("b").show(bits),
            TypeKind::Float(kind) => self.text(kind.keyword()),
            TypeKind::Pointer(space) => self.text("ptr").address_space(space, 0),
            TypeKind::TypedPointer { space, pointee } => {
                self.ty(pointee).address_space(space, 0).text("*")
            }
            TypeKind::Vector { element, lanes } => {
                self.text("<").show(lanes).text(" x ").ty(element).text(">")
            }
            TypeKind::ScalableVector { element, lanes } => {
                self.text("<vscale x ").show(lanes).text(" x ").ty(element).text(">")
            }
            TypeKind::Array { element, length } => {
                self.text("[").show(length).text(" x ").ty(element).text("]")
            }
            TypeKind::Struct(ref data) => match &data.name {
                Some(name) => self.struct_name(ty, name),
                None => self.struct_body(data.packed, &data.members, Self::ty),
            },
            TypeKind::Opaque(ref name) => self.struct_name(ty, name),
            TypeKind::Function(ref signature) => {
                self.ty(signature.result)
                    .text(" (")
                    .list(signature.params.iter().copied(), Self::ty);
                self.ellipsis(signature).text(")")
            }
            TypeKind::Target(ref data) => {
                self.text("target(").quoted(&data.name).text_if(!data.types.is_empty(), ", ");
                self.list(data.types.iter().copied(), Self::ty)
                    .text_if(!data.integers.is_empty(), ", ");
                self.list(&data.integers, Self::show).text(")")
            }
        }
    }

    /// Nothing if `space` is 0 and the reader would assume so.
    pub(super) fn address_space(&mut self, space: u32, assumed: u32) -> &mut Self {
        if (space, assumed) == (0, 0) {
            self
        } else {
            self.text(" addrspace(").show(space).text(")")
        }
    }

    /// The end of a variadic function's parameters.
    pub(super) fn ellipsis(&mut self, signature: &Signature) -> &mut Self {
        self.text_if(signature.variadic, if signature.params.is_empty() { "..." } else { ", ..." })
    }

    /// The braces of a struct type or constant.
    pub(super) fn struct_body<T: Copy>(
        &mut self,
        packed: bool,
        members: &[T],
        print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.text_if(packed, "<").text("{").text_if(!members.is_empty(), " ");
        self.list(members.iter().copied(), print);
        self.text_if(!members.is_empty(), " ").text("}").text_if(packed, ">")
    }

    /// Defines the structs mentioned so far, and those that they mention.
    pub(super) fn struct_definitions(&mut self) -> &mut Self {
        let mut done = 0;
        while let Some(&ty) = self.names.structs.get(done) {
            self.text_if(done == 0, "\n").ty(ty).text(" = type ");
            match &self.module.types[ty].kind {
                TypeKind::Struct(data) => self.struct_body(data.packed, &data.members, Self::ty),
                _ => self.text("opaque"),
            };
            self.text("\n");
            done += 1;
        }
        self
    }

    /// The spelling in an intrinsic's name, such as `v4f32`.
    pub(super) fn mangled(&mut self, ty: Type) -> &mut Self {
        let kind = &self.module.types[ty].kind;
        match *kind {
            TypeKind::Void => self.text("isVoid"),
            TypeKind::Metadata => self.text("Metadata"),
            TypeKind::X86Amx => self.text("x86amx"),
            TypeKind::Label | TypeKind::Token | TypeKind::Int(_) | TypeKind::Byte(_) => self.ty(ty),
            TypeKind::Float(FloatKind::BFloat) => self.text("bf16"),
            TypeKind::Float(FloatKind::DoubleDouble) => self.text("ppcf128"),
            TypeKind::Float(float) => self.text("f").show(float.bits()),
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => {
                self.text("p").show(space)
            }
            TypeKind::Vector { element, lanes } => self.text("v").show(lanes).mangled(element),
            TypeKind::ScalableVector { element, lanes } => {
                self.text("nxv").show(lanes).mangled(element)
            }
            TypeKind::Array { element, length } => self.text("a").show(length).mangled(element),
            TypeKind::Struct(ref data) => match &data.name {
                Some(name) => self.text("s_").text(&String::from_utf8_lossy(name)).text("s"),
                None => self.text("sl_").separated("", kind.parts(), Self::mangled).text("s"),
            },
            TypeKind::Opaque(ref name) => {
                self.text("s_").text(&String::from_utf8_lossy(name)).text("s")
            }
            TypeKind::Function(ref signature) => {
                self.text("f_").separated("", kind.parts(), Self::mangled);
                self.text_if(signature.variadic, "vararg").text("f")
            }
            TypeKind::Target(ref data) => {
                self.text("t").text(&String::from_utf8_lossy(&data.name));
                self.separated("", kind.parts(), |p, part| p.text("_").mangled(part));
                self.separated("", &data.integers, |p, integer| p.text("_").show(integer)).text("t")
            }
        }
    }
}
