//! Types and storage classes.

use spirel_ir::{FloatKind, StructType, Type, TypeKind, print};
use spirel_spv::limits::{MAX_MEMBERS, MAX_PARAMETERS, MAX_TYPE_DEPTH};
use spirel_spv::{
    Decoration, Extension, FPEncoding, Id, Op, StorageClass, Word, string_words, words,
};

use super::{Emitter, Words};
use crate::fault::{Fault, Result};
use crate::limits::check_count;
use crate::target::space;

impl Emitter<'_> {
    #[inline]
    pub fn type_id(&mut self, ty: Type) -> Result<Id> {
        match self.known.types[ty] {
            Some(id) => Ok(id),
            None => self.define_type(ty),
        }
    }

    #[inline(never)]
    fn define_type(&mut self, ty: Type) -> Result<Id> {
        let module = self.module;
        if matches!(
            module.types[ty].kind,
            TypeKind::Array { .. } | TypeKind::Struct(_) | TypeKind::Target(_)
        ) {
            check_count(module.types[ty].depth as usize, MAX_TYPE_DEPTH, "levels in a type")?;
        }
        let id = match &module.types[ty].kind {
            TypeKind::Void => self.intern(Op::TypeVoid, None, &[]),
            TypeKind::Int(1) => self.intern(Op::TypeBool, None, &[]),
            &TypeKind::Int(bits) => self.intern(Op::TypeInt, None, &words![bits, 0u32]),
            TypeKind::Float(FloatKind::BFloat) => {
                self.intern(Op::TypeFloat, None, &words![16u32, FPEncoding::BFloat16KHR])
            }
            &TypeKind::Float(kind) if self.target.has_float(kind) => {
                self.intern(Op::TypeFloat, None, &words![kind.bits()])
            }
            &TypeKind::Pointer(space) if self.target.has_untyped_pointers() => {
                self.intern(Op::TypeUntypedPointerKHR, None, &words![self.storage_class(space)?])
            }
            &TypeKind::Pointer(space) => self.pointer_type(space, Type::I8)?,
            &TypeKind::TypedPointer { space, pointee } => self.pointer_type(space, pointee)?,
            &TypeKind::Vector { element, lanes } => {
                let element = self.type_id(element)?;
                self.intern(Op::TypeVector, None, &words![element, lanes])
            }
            &TypeKind::Array { element, length: 0 } if self.target.is_shader => {
                self.descriptor_array_type(element)?
            }
            &TypeKind::Array { element, length } => self.array_type(element, length)?,
            TypeKind::Struct(ty) => self.struct_type(ty)?,
            TypeKind::Opaque(name) => self.intern_text(Op::TypeOpaque, name),
            TypeKind::Function(signature) => self.function_type(
                std::iter::once(signature.result).chain(signature.params.iter().copied()),
            )?,
            TypeKind::Target(target_type) => match self.laid_out_type(ty)? {
                Some(id) => id,
                None => self.target_type(ty, target_type)?,
            },
            _ => {
                return Err(Fault::unsupported(format!(
                    "SPIR-V has no type for `{}`",
                    print::ty(module, ty)
                )));
            }
        };
        self.known.types[ty] = Some(id);
        self.written_types.insert(ty);
        Ok(id)
    }

    pub fn type_ids(&mut self, types: impl IntoIterator<Item = Type>) -> Result<Words> {
        types.into_iter().map(|ty| self.type_id(ty).map(Word::from)).collect()
    }

    /// `signature` is the result and then the parameters.
    pub fn function_type(&mut self, signature: impl IntoIterator<Item = Type>) -> Result<Id> {
        let operands = self.type_ids(signature)?;
        check_count(operands.len() - 1, MAX_PARAMETERS, "parameters")?;
        Ok(self.intern(Op::TypeFunction, None, &operands))
    }

    fn pointer_type(&mut self, space: u32, pointee: Type) -> Result<Id> {
        let operands = words![self.storage_class(space)?, self.type_id(pointee)?];
        Ok(self.intern(Op::TypePointer, None, &operands))
    }

    fn array_type(&mut self, element: Type, length: u64) -> Result<Id> {
        let length = match length {
            // Only AMD's consumer sees these, and reads the largest length as none.
            0 => self.number(Type::I64, u64::MAX)?,
            _ => self.number(
                if i32::try_from(length).is_ok() { Type::I32 } else { Type::I64 },
                length,
            )?,
        };
        let element = self.type_id(element)?;
        Ok(self.intern(Op::TypeArray, None, &words![element, length]))
    }

    fn struct_type(&mut self, ty: &StructType) -> Result<Id> {
        self.check_member_count(ty.members.len())?;
        let members = self.type_ids(ty.members.iter().copied())?;
        let name: Option<Words> = ty.name.as_ref().map(|name| string_words(name).collect());
        let packed = words![Decoration::CPacked];
        let annotations = [
            name.as_deref().map(|name| (Op::Name, name)),
            (ty.packed && self.target.has_addresses()).then_some((Op::Decorate, &packed[..])),
        ];
        let annotations: smallvec::SmallVec<[_; 2]> = annotations.into_iter().flatten().collect();
        Ok(self.context.builder.intern_annotated(
            Op::TypeStruct,
            None,
            &members,
            &annotations,
            self.origin,
        ))
    }

    pub fn check_member_count(&self, count: usize) -> Result<()> {
        match self.target.has(Extension::INTEL_long_composites) {
            true => Ok(()),
            false if count <= MAX_MEMBERS => Ok(()),
            false => Err(Fault::needs_extension(
                &format!("a struct of over {MAX_MEMBERS} members"),
                Extension::INTEL_long_composites,
            )),
        }
    }

    pub fn storage_class(&self, space: u32) -> Result<StorageClass> {
        let has_usm = self.target.has(Extension::INTEL_usm_storage_classes);
        Ok(match space {
            space::PRIVATE => StorageClass::Function,
            space::LOCAL => StorageClass::Workgroup,
            space::INPUT => StorageClass::Input,
            space::CONSTANT => StorageClass::UniformConstant,
            _ if self.target.is_shader => shader_storage_class(space)?,
            space::DEVICE_ONLY if has_usm => StorageClass::DeviceOnlyINTEL,
            space::HOST_ONLY if has_usm => StorageClass::HostOnlyINTEL,
            space::GLOBAL | space::DEVICE_ONLY | space::HOST_ONLY => StorageClass::CrossWorkgroup,
            space::GENERIC => StorageClass::Generic,
            space::CODE => StorageClass::CodeSectionINTEL,
            _ => {
                return Err(Fault::unsupported(format!(
                    "addrspace({space}) has no storage class in an OpenCL module"
                )));
            }
        })
    }

    /// The address space and pointee of a refined pointer.
    #[inline(always)]
    pub fn pointer_parts(&self, pointer: Type) -> Result<(u32, Type)> {
        match self.module.types[pointer].kind {
            TypeKind::TypedPointer { space, pointee } => Ok((space, pointee)),
            TypeKind::Pointer(space) => Ok((space, Type::I8)),
            _ => Err(self.no_pointer(pointer)),
        }
    }

    #[cold]
    fn no_pointer(&self, ty: Type) -> Fault {
        Fault::invalid(format!("expected a pointer, found `{}`", print::ty(self.module, ty)))
    }

    #[inline]
    pub fn size_type(&self) -> Type {
        if self.target.pointer_bits == 32 { Type::I32 } else { Type::I64 }
    }

    /// Whether `ty` is `i1` or a vector of it.
    #[inline]
    pub fn is_bool(&self, ty: Type) -> bool {
        self.module.types[ty].scalar == Type::I1
    }
}

fn shader_storage_class(space: u32) -> Result<StorageClass> {
    Ok(match space {
        space::OUTPUT => StorageClass::Output,
        space::STATIC => StorageClass::Private,
        space::STORAGE_BUFFER => StorageClass::StorageBuffer,
        space::UNIFORM => StorageClass::Uniform,
        space::PUSH_CONSTANT => StorageClass::PushConstant,
        _ => {
            return Err(Fault::unsupported(format!(
                "addrspace({space}) has no storage class in a Vulkan module"
            )));
        }
    })
}
