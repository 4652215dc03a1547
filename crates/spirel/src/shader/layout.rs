//! The types of the memory that a shader shares with the host, which state their own layout.
//!
//! Vulkan wants an offset on each member and a stride on each array of a buffer, and forbids both
//! anywhere else. So these are types apart, which no value has: only their scalars and vectors are
//! ever loaded. They also have no members for padding, and can end short of their last stride.

use spirel_ir::*;

const ARRAY: &str = "spirel.Array";
const STRUCT: &str = "spirel.Struct";
const BLOCK: &str = "spirel.Block";

/// What an access chain can do with a type.
#[derive(Clone, Copy)]
pub enum Shape<'m> {
    Leaf,
    /// A vector too. A `length` of zero has no bound.
    Array {
        element: Type,
        length: u64,
        stride: u64,
    },
    Struct {
        members: &'m [Type],
        offsets: Offsets<'m>,
    },
    /// The whole of a buffer, whose one member is its `contents`.
    Block {
        contents: Type,
        is_writable: bool,
    },
}

#[derive(Clone, Copy)]
pub enum Offsets<'m> {
    Natural(&'m [u64]),
    Stated(&'m [u32]),
}

impl Offsets<'_> {
    /// The last member that starts at or before `offset`, and where it does.
    pub fn around(self, offset: u64) -> Option<(usize, u64)> {
        fn find<T: Copy + Into<u64>>(starts: &[T], offset: u64) -> Option<(usize, u64)> {
            let index = starts.partition_point(|&start| start.into() <= offset).checked_sub(1)?;
            Some((index, starts[index].into()))
        }
        match self {
            Self::Natural(starts) => find(starts, offset),
            Self::Stated(starts) => find(starts, offset),
        }
    }
}

impl<'m> Shape<'m> {
    pub fn of(module: &'m Module, ty: Type) -> Self {
        let array =
            |element, length| Self::Array { element, length, stride: module.size_of(element) };
        match &module.types[ty].kind {
            &TypeKind::Vector { element, lanes } => array(element, lanes.into()),
            &TypeKind::Array { element, length } => array(element, length),
            TypeKind::Struct(parts) => {
                let offsets = Offsets::Natural(&module.layout_of(ty).offsets);
                Self::Struct { members: &parts.members, offsets }
            }
            TypeKind::Target(parts) => match (&parts.types[..], &parts.integers[..]) {
                (&[element], &[length, stride]) if parts.name == ARRAY => {
                    Self::Array { element, length: length.into(), stride: stride.into() }
                }
                (&[contents], &[writable]) if parts.name == BLOCK => {
                    Self::Block { contents, is_writable: writable != 0 }
                }
                (members, offsets) if parts.name == STRUCT && members.len() == offsets.len() => {
                    Self::Struct { members, offsets: Offsets::Stated(offsets) }
                }
                _ => Self::Leaf,
            },
            _ => Self::Leaf,
        }
    }

    pub fn member(self, index: u64) -> Option<Type> {
        match self {
            Self::Leaf => None,
            Self::Array { element, .. } | Self::Block { contents: element, .. } => Some(element),
            Self::Struct { members, .. } => members.get(index as usize).copied(),
        }
    }
}

/// The bytes from the start of `ty` to the end of the last thing in it.
pub fn extent(module: &Module, ty: Type) -> u64 {
    match Shape::of(module, ty) {
        Shape::Array { length: 0, .. } => u64::MAX,
        Shape::Array { element, length, stride } => {
            stride.saturating_mul(length - 1).saturating_add(extent(module, element))
        }
        Shape::Struct { members: &[.., last], offsets: Offsets::Stated(&[.., start]) } => {
            extent(module, last).saturating_add(start.into())
        }
        _ => module.layout_of(ty).store_size,
    }
}

fn stated(module: &Module, name: &'static str, types: &[Type], integers: &[u32]) -> Type {
    let parts = TargetType { name: name.into(), types: types.into(), integers: integers.into() };
    module.types.intern(TypeKind::Target(Box::new(parts)))
}

pub fn array(module: &Module, element: Type, length: u32, stride: u32) -> Type {
    stated(module, ARRAY, &[element], &[length, stride])
}

pub fn block(module: &Module, contents: Type, is_writable: bool) -> Type {
    stated(module, BLOCK, &[contents], &[is_writable.into()])
}

/// The parameters of `ty`, if it is the target type of this name.
pub fn target_parts<'m>(module: &'m Module, ty: Type, name: &str) -> Option<&'m TargetType> {
    match &module.types[ty].kind {
        TypeKind::Target(parts) if parts.name == name => Some(parts),
        _ => None,
    }
}

pub fn is_stated_padding(data: &TypeData) -> bool {
    matches!(&data.kind, TypeKind::Target(parts) if parts.name == "spirv.Padding")
}

/// Whether `ty` or any type in it is wanted.
pub fn contains(module: &Module, ty: Type, is_wanted: impl Fn(&TypeData) -> bool) -> bool {
    let (mut pending, mut seen) = (vec![ty], foldhash::HashSet::default());
    while let Some(ty) = pending.pop() {
        let data = &module.types[ty];
        if is_wanted(data) {
            return true;
        }
        pending.extend(data.kind.parts().filter(|&part| seen.insert(part)));
    }
    false
}

/// The stride of a type in a buffer. A `spirv.Layout` states its own.
pub fn declared_size(module: &Module, ty: Type) -> u64 {
    let stated = target_parts(module, ty, "spirv.Layout").and_then(|parts| parts.integers.first());
    match module.types[ty].kind {
        TypeKind::Array { element, length } => {
            declared_size(module, element).saturating_mul(length)
        }
        _ => stated.map_or(module.size_of(ty), |&size| size.into()),
    }
}

/// Whether the last thing in `ty` is an array without a bound, which reaches beyond its size.
pub fn is_unbounded(module: &Module, ty: Type) -> bool {
    match module.types[ty].kind {
        TypeKind::Array { element, length } => length == 0 && declared_size(module, element) > 0,
        _ => declared_members(module, ty)
            .and_then(|mut members| members.pop())
            .is_some_and(|(_, last)| is_unbounded(module, last)),
    }
}

/// The offset and type of each member of a struct or a `spirv.Layout`, but for the padding.
pub fn declared_members(module: &Module, ty: Type) -> Option<Vec<(u64, Type)>> {
    let (ty, offsets): (_, Vec<u64>) = match target_parts(module, ty, "spirv.Layout") {
        Some(parts) => {
            (*parts.types.first()?, parts.integers.iter().skip(1).map(|&at| at.into()).collect())
        }
        None => (ty, module.layout_of(ty).offsets.to_vec()),
    };
    let TypeKind::Struct(parts) = &module.types[ty].kind else { return None };
    let members = offsets.into_iter().zip(parts.members.iter().copied());
    Some(members.filter(|&(_, ty)| !is_stated_padding(&module.types[ty])).collect())
}

/// A type that states its layout, with the alignment that scalar block layout gives it.
#[derive(Clone, Copy)]
struct LaidOut {
    ty: Type,
    align: u64,
}

/// Turns the types that the input gives to buffers into those that state their layout.
#[derive(Default)]
pub struct Layouts(SecondaryMap<Type, Option<Option<LaidOut>>>);

impl Layouts {
    /// `None` if Vulkan has no type with the same offsets.
    pub fn contents(&mut self, module: &Module, ty: Type) -> Option<Type> {
        let laid_out = match module.types[ty].kind {
            TypeKind::Array { element, length: 0 } => self.array(module, element, 0),
            // Only a block itself can have such a member.
            _ if is_unbounded(module, ty) => None,
            _ => self.of(module, ty),
        };
        laid_out.map(|laid_out| laid_out.ty)
    }

    fn of(&mut self, module: &Module, ty: Type) -> Option<LaidOut> {
        if let Some(known) = self.0[ty] {
            return known;
        }
        let laid_out = match module.types[ty].kind {
            TypeKind::Int(8 | 16 | 32 | 64)
            | TypeKind::Float(FloatKind::Half | FloatKind::Float | FloatKind::Double) => {
                Some(LaidOut { ty, align: module.size_of(ty) })
            }
            TypeKind::Vector { element, lanes: 1 } => self.of(module, element),
            TypeKind::Vector { element, lanes: 2..=4 } => {
                self.of(module, element).map(|lane| LaidOut { ty, ..lane })
            }
            TypeKind::Vector { element, lanes } => self.array(module, element, lanes.into()),
            TypeKind::Array { element, length: length @ 1.. } => {
                self.array(module, element, length)
            }
            _ => self.structure(module, ty),
        };
        self.0[ty] = Some(laid_out);
        laid_out
    }

    fn array(&mut self, module: &Module, element: Type, length: u64) -> Option<LaidOut> {
        let stride = declared_size(module, element);
        let LaidOut { ty, align } =
            self.of(module, unpadded(module, element).unwrap_or(element))?;
        (stride.is_multiple_of(align) && extent(module, ty) <= stride).then_some(())?;
        Some(LaidOut {
            ty: array(module, ty, length.try_into().ok()?, stride.try_into().ok()?),
            align,
        })
    }

    fn structure(&mut self, module: &Module, ty: Type) -> Option<LaidOut> {
        let mut members = declared_members(module, ty)?;
        // This is how an array is spelled whose last element has no padding after it.
        if let [(0, leading), (start, last)] = members[..]
            && let TypeKind::Array { element, length } = module.types[leading].kind
            && unpadded(module, element) == Some(last)
            && start == module.size_of(leading)
        {
            return self.array(module, element, length.checked_add(1)?);
        }
        members.retain(|&(_, member)| declared_size(module, member) > 0);
        members.sort_by_key(|&(offset, _)| offset);
        let (mut types, mut offsets, mut end, mut align) = (Vec::new(), Vec::new(), 0, 1);
        for (offset, member) in members {
            let member = self.of(module, member)?;
            (offset >= end && offset.is_multiple_of(member.align)).then_some(())?;
            end = offset.checked_add(extent(module, member.ty))?;
            if module.types[member.ty].class == Class::Other {
                end = end.checked_next_multiple_of(member.align)?;
            }
            align = member.align.max(align);
            types.push(member.ty);
            offsets.push(offset.try_into().ok()?);
        }
        (!types.is_empty()).then(|| LaidOut { ty: stated(module, STRUCT, &types, &offsets), align })
    }
}

/// The `T` of `<{T, padding}>`.
fn unpadded(module: &Module, ty: Type) -> Option<Type> {
    let TypeKind::Struct(parts) = &module.types[ty].kind else { return None };
    let &[member, padding] = &parts.members[..] else { return None };
    is_stated_padding(&module.types[padding]).then_some(member)
}
