//! A reference as the integers that it is carried in, and what can be done with those alone.

use smallvec::SmallVec;
use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use super::encoding::Holds;
use super::offset::Offset;
use super::origins::Source;
use super::rewrite::Pass;
use super::roots::Root;
use crate::fault::{Fault, Result};
use crate::legalize::Folding;
use crate::shader::evaluate::constant_address;

/// In memory, the number of a pointer's root shares a word with its index, and has this many bits.
const ROOT_BITS: u32 = 16;
/// No image has more coordinates.
const COORDINATES: u32 = 3;

#[derive(Clone)]
pub struct Reference {
    pub source: Source,
    /// The number of the root, which says which one it is if there can be several.
    pub selector: Value,
    /// The element of an array of resources.
    pub index: Value,
    pub is_non_uniform: bool,
    pub offset: Offset,
    /// The coordinate of a pointer into an image.
    pub texel: Option<Value>,
}

/// What a phi or a select needs one of for each reference.
pub type Parts = SmallVec<[Value; 4]>;

impl Pass<'_, '_> {
    /// A reference to the start of a root, or to nothing.
    pub fn start_of(&self, source: Source) -> Reference {
        let number = if let Source::Root(root) = source { root.number() } else { 0 };
        Reference {
            source,
            selector: self.out.int(Type::I32, number.into()),
            index: self.out.zero(Type::I32),
            is_non_uniform: false,
            offset: Offset::default(),
            texel: None,
        }
    }

    /// The reference that a value of the old body stands for.
    pub fn reference(&self, value: Value) -> Result<Reference> {
        let constant = match value.kind() {
            ValueKind::Inst(inst) => {
                return self.known_reference(inst).cloned().ok_or_else(unknown);
            }
            ValueKind::Const(constant) => constant,
        };
        if self.module.is_zero(constant) || self.module.is_undefined(constant) {
            return Ok(self.start_of(Source::Nothing));
        }
        let (global, offset) = constant_address(self.module, constant).ok_or_else(unknown)?;
        let root = self.roots.of_global(global).ok_or_else(unknown)?;
        Ok(Reference { offset: Offset::fixed(offset as i64), ..self.start_of(Source::Root(root)) })
    }

    fn unit_of(&self, source: Source) -> i64 {
        if let Source::Group(group) = source { self.origins.group(group).unit } else { 0 }
    }

    fn has_image(&self, source: Source) -> bool {
        self.origins.roots(&source).iter().any(|&root| self.is_image(root))
    }

    /// The types of the [`Parts`] of a reference of type `ty`.
    pub fn part_types(&self, ty: Type) -> SmallVec<[Type; 4]> {
        let coordinate = self.module.types.vector(Type::I32, COORDINATES);
        let count = if self.module.types[ty].class == Class::Pointer { 4 } else { 2 };
        [Type::I32, Type::I32, Type::I32, coordinate].into_iter().take(count).collect()
    }

    /// Takes a reference apart, for it to join `group`.
    pub fn split_reference(&mut self, value: Value, group: Source) -> Result<Parts> {
        let reference = self.reference(value)?;
        let types = self.part_types(self.source.type_of(self.module, value));
        let mut parts = Parts::from_slice(&[reference.selector, reference.index]);
        if let [.., _, _, _, coordinate] = types[..] {
            let unit = self.unit_of(group);
            parts.push(reference.offset.in_units(&mut self.out, unit));
            let mut lanes = reference.texel.map_or(Parts::new(), |texel| self.lanes(texel));
            lanes.resize(COORDINATES as usize, self.out.zero(Type::I32));
            let has_texel = reference.texel.is_some();
            parts.push(if has_texel {
                self.out.compose(coordinate, &lanes)
            } else {
                self.out.zero(coordinate)
            });
        }
        Ok(parts)
    }

    /// The reverse of [`Self::split_reference`]. Invocations may have taken different ways here.
    pub fn join_reference(&self, parts: &[Value], group: Source) -> Reference {
        let offset = parts.get(2).map(|&count| Offset::scaled(count, self.unit_of(group)));
        Reference {
            source: group,
            selector: parts[0],
            index: parts[1],
            is_non_uniform: true,
            offset: offset.unwrap_or_default(),
            texel: parts.get(3).copied(),
        }
    }

    /// A value of the old body, with two words in the place of each reference: the root and the
    /// index of a handle, or both of those and the offset of a pointer.
    pub fn encode(&mut self, value: Value) -> Result<Value> {
        let ty = self.source.type_of(self.module, value);
        if self.encodings.holds(ty) != Holds::Itself {
            return match value.as_const() {
                Some(constant) => self.encodings.constant(self.module, constant).map(Value::from),
                None => Ok(self.out.get(value)),
            };
        }
        let Reference { source, selector, index, offset, texel, .. } = self.reference(value)?;
        if self.module.types[ty].class != Class::Pointer {
            return Ok(self.out.compose(self.encodings.pair, &[selector, index]));
        }
        let is_too_large = |&root: &Root| {
            let last =
                self.roots.resource(root).map_or(0, |resource| resource.count.wrapping_sub(1));
            (root.number() | last) >> ROOT_BITS != 0
        };
        if texel.is_some() && self.has_image(source)
            || self.origins.roots(&source).iter().any(is_too_large)
        {
            return Err(Fault::unsupported(
                "a pointer into an image, or into a long array of resources, cannot be stored",
            ));
        }
        let index = self.out.fold_with(Shl, index, ROOT_BITS.into());
        let words = [self.out.fold(Or, selector, index), offset.in_units(&mut self.out, 1)];
        Ok(self.out.compose(self.encodings.pair, &words))
    }

    /// Gives `inst` a value that [`Self::encode`] has made.
    pub fn define_encoded(&mut self, inst: Inst, value: Value) {
        let (ty, group) = (self.source[inst].ty, self.origins.source(inst));
        if self.encodings.holds(ty) != Holds::Itself {
            return self.out.set(inst, value);
        }
        let mut parts = self.lanes(value);
        if self.module.types[ty].class == Class::Pointer {
            let (both, bytes) = (parts[0], parts[1]);
            parts[0] = self.out.fold_with(And, both, (1 << ROOT_BITS) - 1);
            parts[1] = self.out.fold_with(LShr, both, ROOT_BITS.into());
            parts.push(match self.unit_of(group) {
                ..=1 => bytes,
                unit => self.out.binary_with(SDiv, bytes, unit),
            });
        }
        self.define(inst, self.join_reference(&parts, group));
    }

    pub fn compare(&mut self, predicate: IntPredicate, pointers: [Value; 2]) -> Result<Value> {
        use IntPredicate::*;
        let [lhs, rhs] = [self.numbers(pointers[0])?, self.numbers(pointers[1])?];
        let (strict, signed) = match predicate {
            Eq | Ne => (Ne, predicate),
            Ugt | Sgt => (Sgt, Sgt),
            Uge | Sge => (Sgt, Sge),
            Ult | Slt => (Slt, Slt),
            Ule | Sle => (Slt, Sle),
        };
        // Roots lie in the order of their numbers, far apart.
        let mut result = self.out.icmp(signed, lhs[2], rhs[2]);
        for (lhs, rhs) in
            [(lhs[1], rhs[1]), (lhs[0], rhs[0])].into_iter().filter(|(lhs, rhs)| lhs != rhs)
        {
            let is_same = self.out.icmp(Eq, lhs, rhs);
            let otherwise = if predicate == Eq {
                self.out.zero(Type::I1)
            } else {
                self.out.icmp(strict, lhs, rhs)
            };
            result = self.out.select(is_same, result, otherwise);
        }
        Ok(result)
    }

    /// `ptrtoint`, whose result can show alignments and distances, but never be an address again.
    pub fn address(&mut self, pointer: Value, ty: Type) -> Result<Value> {
        let [selector, index, offset] = self.numbers(pointer)?;
        let offset = self.out.fold_resize(CastOp::SExt, offset, ty);
        if ty != Type::I64 {
            return Ok(offset);
        }
        let index = self.out.fold_with(Shl, index, ROOT_BITS.into());
        let object = self.out.fold(Add, selector, index);
        let object = self.out.fold_resize(CastOp::ZExt, object, ty);
        let start = self.out.fold_with(Shl, object, 32);
        Ok(self.out.fold(Add, start, offset))
    }

    /// The selector, the index and the offset of a pointer.
    fn numbers(&mut self, pointer: Value) -> Result<[Value; 3]> {
        let Reference { source, selector, index, offset, .. } = self.reference(pointer)?;
        if self.has_image(source) {
            return Err(Fault::unsupported("a texel has no address"));
        } else if self.origins.roots(&source).iter().any(|&root| self.roots.is_parameter(root)) {
            return Err(Fault::unsupported("Vulkan cannot tell where a parameter points"));
        }
        Ok([selector, index, offset.in_units(&mut self.out, 1)])
    }
}

pub fn unknown() -> Fault {
    Fault::unsupported("Vulkan needs to know which variable or resource this refers to")
        .help("derive it from an `alloca`, a global variable or a binding in the same function")
}
