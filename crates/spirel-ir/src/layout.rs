//! The data layout: the size and alignment of each type, and the offsets in a struct.

use crate::*;

/// A parsed `target datalayout` string. Widths are in bits, and alignments in bytes.
#[derive(Clone, Debug)]
pub struct DataLayout {
    /// As the input spelled it; empty when it gave none.
    pub text: String,
    pub big_endian: bool,
    pub program_space: u32,
    pub alloca_space: u32,
    /// `ve`: a vector is aligned like its element.
    element_aligned_vectors: bool,
    aggregate_align: u64,
    pointers: Vec<PointerLayout>,
    ints: Vec<(u64, u64)>,
    floats: Vec<(u64, u64)>,
    vectors: Vec<(u64, u64)>,
}

#[derive(Clone, Copy, Debug)]
struct PointerLayout {
    space: u32,
    bits: u32,
    align: u64,
}

impl Default for DataLayout {
    fn default() -> Self {
        Self {
            text: String::new(),
            big_endian: false,
            program_space: 0,
            alloca_space: 0,
            element_aligned_vectors: false,
            aggregate_align: 1,
            pointers: vec![PointerLayout { space: 0, bits: 64, align: 8 }],
            ints: vec![(8, 1), (16, 2), (32, 4), (64, 4)],
            floats: vec![(16, 2), (32, 4), (64, 8), (128, 16)],
            vectors: vec![(64, 8), (128, 16)],
        }
    }
}

impl DataLayout {
    /// The error is the part of `text` that is malformed.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let mut layout = Self { text: text.to_owned(), ..Self::default() };
        for part in text.split('-').filter(|part| !part.is_empty()) {
            layout.apply(part).ok_or(part)?;
        }
        Ok(layout)
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let mut fields = part.split(':');
        let head = fields.next()?;
        let (name, number) =
            head.split_at(head.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(head.len()));
        // A pointer's address space can be followed by its name in parentheses.
        let number = match number.split('(').next()? {
            "" => Some(0),
            digits => digits.parse::<u32>().ok(),
        };
        let mut field = || fields.next()?.parse::<u32>().ok();
        let align =
            |bits: u32| Some(u64::from(bits / 8).max(1)).filter(|bytes| bytes.is_power_of_two());
        match name {
            "e" | "E" => self.big_endian = name == "E",
            "ve" => self.element_aligned_vectors = true,
            "P" => self.program_space = number?,
            "A" => self.alloca_space = number?,
            "a" => self.aggregate_align = align(field()?)?,
            "i" | "f" | "v" => {
                let table = match name {
                    "i" => &mut self.ints,
                    "f" => &mut self.floats,
                    _ => &mut self.vectors,
                };
                let width = u64::from(number?);
                table.retain(|&(other, _)| other != width);
                table.push((width, align(field()?)?));
                table.sort_unstable();
            }
            _ if name.starts_with('p') => {
                let bits = field().filter(|bits| (1..=limits::MAX_INT_BITS).contains(bits))?;
                self.pointers.push(PointerLayout { space: number?, bits, align: align(field()?)? });
            }
            _ => {}
        }
        Some(())
    }

    fn pointer(&self, space: u32) -> PointerLayout {
        let last = |space| self.pointers.iter().rfind(|pointer| pointer.space == space);
        *last(space).or(last(0)).unwrap_or(&self.pointers[0])
    }

    pub fn pointer_bits(&self, space: u32) -> u32 {
        self.pointer(space).bits
    }

    /// An integer without an entry is aligned like the next wider one, or else the widest.
    fn int_align(&self, bits: u64) -> u64 {
        self.ints
            .iter()
            .find(|&&(width, _)| width >= bits)
            .or(self.ints.last())
            .map_or(1, |&(_, align)| align)
    }
}

/// How a type lies in memory, in bytes. Sizes saturate; a type without a size has size 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypeLayout {
    /// The stride in an array.
    pub size: u64,
    /// What a store may overwrite.
    pub store_size: u64,
    pub align: u64,
    /// The offset of each member of a struct.
    pub offsets: Box<[u64]>,
}

fn round_up(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}

impl Module {
    #[inline]
    pub fn layout_of(&self, ty: Type) -> &TypeLayout {
        self.types[ty].layout.get_or_init(|| self.lay_out(ty))
    }

    #[inline]
    pub fn size_of(&self, ty: Type) -> u64 {
        self.layout_of(ty).size
    }

    /// `align` in bytes, or the type's own alignment where it is unspecified.
    pub fn align_or_natural(&self, align: Align, ty: Type) -> u64 {
        align.bytes().unwrap_or_else(|| self.layout_of(ty).align)
    }

    /// The width of a scalar or vector, pointers included.
    pub fn bit_width(&self, ty: Type) -> u64 {
        let space = self.types.address_space(ty);
        let lane =
            space.map_or(self.types[ty].scalar_bits, |space| self.layout().pointer_bits(space));
        u64::from(lane) * u64::from(self.types[ty].lanes.max(1))
    }

    /// The integer type, or vector of them, that has the bits of `ty`.
    pub fn integer_like(&self, ty: Type) -> Type {
        let lane = self.types.int(self.bit_width(self.types[ty].scalar) as u32);
        self.types.shaped_like(ty, lane)
    }

    fn lay_out(&self, ty: Type) -> TypeLayout {
        let layout = self.layout();
        let bits = self.bit_width(ty);
        let listed = |table: &[(u64, u64)]| {
            let entry = table.iter().find(|&&(width, _)| width == bits);
            entry.map_or(bits.div_ceil(8).next_power_of_two(), |&(_, align)| align)
        };
        let (store_size, align) = match &self.types[ty].kind {
            TypeKind::Int(_) | TypeKind::Byte(_) => (bits.div_ceil(8), layout.int_align(bits)),
            TypeKind::Float(_) => (bits / 8, listed(&layout.floats)),
            TypeKind::Pointer(space) | TypeKind::TypedPointer { space, .. } => {
                (bits.div_ceil(8), layout.pointer(*space).align)
            }
            TypeKind::Vector { element, .. } if layout.element_aligned_vectors => {
                (bits.div_ceil(8), self.layout_of(*element).align)
            }
            TypeKind::Vector { .. } => (bits.div_ceil(8), listed(&layout.vectors)),
            TypeKind::Array { element, length } => {
                (self.size_of(*element).saturating_mul(*length), self.layout_of(*element).align)
            }
            TypeKind::Struct(ty) => return self.lay_out_struct(ty),
            // LLVM sizes this one by its parameter, and the other GPU types as pointers.
            TypeKind::Target(ty) if ty.name == "spirv.Padding" => {
                (ty.integers.first().copied().map_or(0, u64::from), 1)
            }
            TypeKind::Target(_) => return self.layout_of(Type::PTR).clone(),
            _ => (0, 1),
        };
        TypeLayout { size: round_up(store_size, align), store_size, align, offsets: Box::default() }
    }

    fn lay_out_struct(&self, ty: &StructType) -> TypeLayout {
        let (mut end, mut align) = (0, 1);
        let place = |&member: &Type| {
            let member = self.layout_of(member);
            let member_align = if ty.packed { 1 } else { member.align };
            let offset = round_up(end, member_align);
            end = offset.saturating_add(member.size);
            align = member_align.max(align);
            offset
        };
        let offsets = ty.members.iter().map(place).collect();
        let store_size = round_up(end, align);
        if !ty.packed {
            align = align.max(self.layout().aggregate_align);
        }
        TypeLayout { size: round_up(store_size, align), store_size, align, offsets }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(layout: &str) -> Module {
        let mut module = Module::default();
        module.set_layout(DataLayout::parse(layout).unwrap());
        module
    }

    #[test]
    fn odd_types_have_a_store_size_below_their_stride() {
        let module = module("e-i64:64-v96:128");
        let sizes = |ty| (module.layout_of(ty).store_size, module.size_of(ty));
        assert_eq!(sizes(module.types.int(24)), (3, 4));
        assert_eq!(sizes(module.types.int(65)), (9, 16));
        assert_eq!(sizes(module.types.vector(Type::FLOAT, 3)), (12, 16));
        assert_eq!(sizes(module.types.vector(Type::I1, 9)), (2, 2));
    }

    #[test]
    fn element_aligned_vectors_pack_tightly() {
        let module = module("e-ve-i64:64");
        let types = &module.types;
        let layout = module
            .layout_of(types.tuple([types.vector(Type::FLOAT, 3), types.array(Type::FLOAT, 2)]));
        assert_eq!((&layout.offsets[..], layout.size), (&[0, 12][..], 20));
    }

    #[test]
    fn address_spaces_default_to_the_width_of_space_zero() {
        let module = module("e-p:32:32-p270:64:64");
        assert_eq!([1, 270].map(|space| module.layout().pointer_bits(space)), [32, 64]);
    }

    #[test]
    fn a_malformed_part_is_named() {
        assert_eq!(DataLayout::parse("e-i64:24").unwrap_err(), "i64:24");
    }
}
