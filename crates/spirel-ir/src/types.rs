//! Types, interned so that equal types have equal indices.

use std::ops::Index;
use std::sync::OnceLock;

use cranelift_entity::entity_impl;

use crate::limits::{MAX_NESTING, MAX_TYPE_PARTS};
use crate::table::Interner;
use crate::{Name, SerialHash, TypeLayout};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Type(u32);
entity_impl!(Type, "type");

macro_rules! predefined {
    ($($number:literal $name:ident = $kind:expr,)*) => {
        impl Type { $(pub const $name: Self = Self($number);)* }
        const PREDEFINED: &[TypeKind] = &[$($kind,)*];
    };
}

predefined! {
    0 VOID = TypeKind::Void,
    1 I1 = TypeKind::Int(1),
    2 I8 = TypeKind::Int(8),
    3 I16 = TypeKind::Int(16),
    4 I32 = TypeKind::Int(32),
    5 I64 = TypeKind::Int(64),
    6 HALF = TypeKind::Float(FloatKind::Half),
    7 FLOAT = TypeKind::Float(FloatKind::Float),
    8 DOUBLE = TypeKind::Float(FloatKind::Double),
    9 PTR = TypeKind::Pointer(0),
    10 LABEL = TypeKind::Label,
    11 METADATA = TypeKind::Metadata,
    12 TOKEN = TypeKind::Token,
}

keywords! {
    FloatKind {
        Half = "half",
        BFloat = "bfloat",
        Float = "float",
        Double = "double",
        X87 = "x86_fp80",
        Quad = "fp128",
        DoubleDouble = "ppc_fp128",
    }
}

impl FloatKind {
    pub const fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X87 => 80,
            Self::Quad | Self::DoubleDouble => 128,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Label,
    Metadata,
    Token,
    X86Amx,
    Int(u32),
    Byte(u32),
    Float(FloatKind),
    /// A pointer into this address space.
    Pointer(u32),
    /// A pointer that knows its pointee. No instruction has this type; analyses use it to describe one.
    TypedPointer {
        space: u32,
        pointee: Type,
    },
    Vector {
        element: Type,
        lanes: u32,
    },
    ScalableVector {
        element: Type,
        lanes: u32,
    },
    Array {
        element: Type,
        length: u64,
    },
    Struct(Box<StructType>),
    /// A named struct without a body.
    Opaque(Name),
    Function(Signature),
    Target(Box<TargetType>),
}

/// Pointers are opaque, so no struct contains itself and a name is just part of the contents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StructType {
    pub name: Option<Name>,
    pub members: Box<[Type]>,
    pub packed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: Type,
    pub params: Box<[Type]>,
    pub variadic: bool,
}

/// `target("name", types..., integers...)`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TargetType {
    pub name: Name,
    pub types: Box<[Type]>,
    pub integers: Box<[u32]>,
}

impl TypeKind {
    /// The types that this one is made from.
    pub fn parts(&self) -> impl Iterator<Item = Type> {
        let (first, rest): (Option<Type>, &[Type]) = match self {
            Self::TypedPointer { pointee: element, .. }
            | Self::Vector { element, .. }
            | Self::ScalableVector { element, .. }
            | Self::Array { element, .. } => (Some(*element), &[]),
            Self::Struct(ty) => (None, &ty.members),
            Self::Function(signature) => (Some(signature.result), &signature.params),
            Self::Target(ty) => (None, &ty.types),
            _ => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
    }
}

/// What a type is, or what each lane is for a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Int,
    Byte,
    Float,
    Pointer,
    Aggregate,
    Other,
}

/// A type with the facts that are asked for most, worked out once.
#[derive(Debug)]
pub struct TypeData {
    pub kind: TypeKind,
    pub class: Class,
    /// The element of a vector; any other type itself.
    pub scalar: Type,
    /// The width of an integer, byte or float `scalar`; otherwise 0.
    pub scalar_bits: u32,
    /// The lanes of a vector (the least, if it is scalable); otherwise 0.
    pub lanes: u32,
    /// How many types nest inside this one.
    pub depth: u32,
    /// How many types this one is made of, itself and each repeat included. It saturates.
    pub part_count: u32,
    /// Whether a value of this type can lie in memory.
    pub is_sized: bool,
    pub(crate) layout: OnceLock<TypeLayout>,
}

impl TypeData {
    /// What a reader says of a type that is past the [limits](crate::limits).
    pub fn excess(&self) -> Option<String> {
        if self.depth > MAX_NESTING {
            return Some(format!("nests more than {MAX_NESTING} levels deep"));
        }
        (self.part_count > MAX_TYPE_PARTS)
            .then(|| format!("is made of more than {MAX_TYPE_PARTS} types, with repeats counted"))
    }
}

/// Every type of a module. `types[ty]` is its [`TypeData`].
pub struct Types(Interner<Type, TypeData>);

impl Default for Types {
    fn default() -> Self {
        let types = Self(Interner::default());
        for kind in PREDEFINED {
            types.intern(kind.clone());
        }
        types
    }
}

impl Index<Type> for Types {
    type Output = TypeData;

    #[inline]
    fn index(&self, ty: Type) -> &TypeData {
        &self.0.table[ty]
    }
}

impl Types {
    pub fn intern(&self, kind: TypeKind) -> Type {
        let hash = match &kind {
            TypeKind::Array { element, length } => SerialHash::of_number(element, *length),
            TypeKind::TypedPointer { space, pointee } => {
                SerialHash::of_number(!space, pointee.0.into())
            }
            _ => SerialHash::of(&kind),
        };
        self.0.intern(
            hash,
            kind,
            |data, kind| data.kind == *kind,
            |kind, ty| self.describe(kind, ty),
        )
    }

    fn describe(&self, kind: TypeKind, ty: Type) -> TypeData {
        let (class, scalar, scalar_bits, lanes) = match kind {
            TypeKind::Int(bits) => (Class::Int, ty, bits, 0),
            TypeKind::Byte(bits) => (Class::Byte, ty, bits, 0),
            TypeKind::Float(float) => (Class::Float, ty, float.bits(), 0),
            TypeKind::Pointer(_) | TypeKind::TypedPointer { .. } => (Class::Pointer, ty, 0, 0),
            TypeKind::Vector { element, lanes } | TypeKind::ScalableVector { element, lanes } => {
                (self[element].class, element, self[element].scalar_bits, lanes)
            }
            TypeKind::Array { .. } | TypeKind::Struct(_) => (Class::Aggregate, ty, 0, 0),
            _ => (Class::Other, ty, 0, 0),
        };
        let depth = kind.parts().map(|part| self[part].depth + 1).max().unwrap_or(0);
        let part_count =
            kind.parts().map(|part| self[part].part_count).fold(1, u32::saturating_add);
        let is_sized = match class {
            Class::Aggregate => kind.parts().all(|part| self[part].is_sized),
            Class::Other => matches!(kind, TypeKind::Target(_) | TypeKind::X86Amx),
            _ => true,
        };
        TypeData {
            kind,
            class,
            scalar,
            scalar_bits,
            lanes,
            depth,
            part_count,
            is_sized,
            layout: OnceLock::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.0.table.len()
    }

    /// Every type so far, each after its parts.
    pub fn iter(&self) -> impl Iterator<Item = (Type, &TypeData)> {
        self.0.table.iter()
    }

    /// Makes the types so far quicker to look up. To be called between stages.
    pub fn settle(&mut self) {
        self.0.table.settle();
    }

    pub(crate) fn forget_layouts(&mut self) {
        for ty in self.0.table.keys() {
            self.0.table[ty].layout.take();
        }
    }

    #[inline]
    pub fn int(&self, bits: u32) -> Type {
        match bits {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            _ => self.intern(TypeKind::Int(bits)),
        }
    }

    #[inline]
    pub fn pointer(&self, space: u32) -> Type {
        if space == 0 { Type::PTR } else { self.intern(TypeKind::Pointer(space)) }
    }

    pub fn vector(&self, element: Type, lanes: u32) -> Type {
        self.intern(TypeKind::Vector { element, lanes })
    }

    pub fn array(&self, element: Type, length: u64) -> Type {
        self.intern(TypeKind::Array { element, length })
    }

    /// A struct with no name and natural padding.
    pub fn tuple(&self, members: impl Into<Box<[Type]>>) -> Type {
        let ty = StructType { name: None, members: members.into(), packed: false };
        self.intern(TypeKind::Struct(Box::new(ty)))
    }

    pub fn function(&self, result: Type, params: impl Into<Box<[Type]>>) -> Type {
        self.intern(TypeKind::Function(Signature {
            result,
            params: params.into(),
            variadic: false,
        }))
    }

    /// `scalar`, in a vector if `shape` is one.
    #[inline]
    pub fn shaped_like(&self, shape: Type, scalar: Type) -> Type {
        match self[shape].kind {
            TypeKind::Vector { lanes, .. } => self.vector(scalar, lanes),
            TypeKind::ScalableVector { lanes, .. } => {
                self.intern(TypeKind::ScalableVector { element: scalar, lanes })
            }
            _ => scalar,
        }
    }

    /// The address space of a pointer, or of a vector of them.
    #[inline]
    pub fn address_space(&self, ty: Type) -> Option<u32> {
        match self[ty].kind {
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => Some(space),
            TypeKind::Vector { element, .. } | TypeKind::ScalableVector { element, .. } => {
                self.address_space(element)
            }
            _ => None,
        }
    }

    pub fn signature(&self, ty: Type) -> Option<&Signature> {
        match &self[ty].kind {
            TypeKind::Function(signature) => Some(signature),
            _ => None,
        }
    }

    /// How many members, elements or lanes a struct, array or vector has.
    pub fn member_count(&self, ty: Type) -> Option<u64> {
        match &self[ty].kind {
            TypeKind::Vector { lanes, .. } => Some(u64::from(*lanes)),
            TypeKind::Array { length, .. } => Some(*length),
            TypeKind::Struct(ty) => Some(ty.members.len() as u64),
            _ => None,
        }
    }

    /// The type at `index` in a struct, array or vector. Only a struct bounds the index.
    #[inline]
    pub fn member(&self, ty: Type, index: u64) -> Option<Type> {
        match &self[ty].kind {
            TypeKind::Vector { element, .. }
            | TypeKind::ScalableVector { element, .. }
            | TypeKind::Array { element, .. } => Some(*element),
            TypeKind::Struct(ty) => ty.members.get(usize::try_from(index).ok()?).copied(),
            _ => None,
        }
    }

    /// The type that `extractvalue` finds along `path`.
    pub fn member_at(&self, ty: Type, path: &[u32]) -> Option<Type> {
        path.iter().try_fold(ty, |ty, &index| {
            let index = u64::from(index);
            let fits = self[ty].class == Class::Aggregate && index < self.member_count(ty)?;
            self.member(ty, index).filter(|_| fits)
        })
    }
}
