//! The natural type that stands in for another in a variable, and constants rebuilt in it.
//!
//! Arrays and structs keep their shape, so that a pointer in an initializer keeps a slot of its
//! own. Structs are packed, with their padding spelled out, and members of no size are left out.

use foldhash::{HashMap, HashMapExt};
use spirel_ir::*;

use super::folding;
use super::transfer::widest_integer;
use crate::fault::Result;
use crate::legalize::types::legality::{Legality, Needs};

pub struct Storage<'a> {
    pub legality: Legality<'a>,
    types: HashMap<Type, Type>,
    constants: HashMap<Const, Const>,
    folded: HashMap<Const, Const>,
}

impl<'a> Storage<'a> {
    pub fn new(legality: Legality<'a>) -> Self {
        Self { legality, types: HashMap::new(), constants: HashMap::new(), folded: HashMap::new() }
    }

    /// A natural type of the same size as `ty`, if that size is not zero.
    pub fn of(&mut self, ty: Type) -> Option<Type> {
        let legality = self.legality;
        let (types, size) = (&legality.module.types, legality.module.size_of(ty));
        if size == 0 || legality.is_natural(ty) {
            return (size > 0).then_some(ty);
        }
        if let Some(&stored) = self.types.get(&ty) {
            return Some(stored);
        }
        let stored = match &types[ty].kind {
            TypeKind::Array { element, length } => types.array(self.of(*element)?, *length),
            TypeKind::Struct(fields) => self.of_struct(ty, fields),
            TypeKind::Vector { element, .. } if legality.is_natural(*element) => {
                types.array(*element, size / legality.module.size_of(*element))
            }
            _ => {
                let unit = widest_integer(legality, |bytes| size.is_multiple_of(bytes));
                let count = size / legality.module.size_of(unit);
                if count == 1 { unit } else { types.array(unit, count) }
            }
        };
        self.types.insert(ty, stored);
        Some(stored)
    }

    fn of_struct(&mut self, ty: Type, fields: &StructType) -> Type {
        let module = self.legality.module;
        let layout = module.layout_of(ty);
        let padding =
            |from: u64, to: u64| (from < to).then(|| module.types.array(Type::I8, to - from));
        let (mut members, mut end) = (Vec::new(), 0);
        for (&member, &offset) in fields.members.iter().zip(&layout.offsets) {
            if let Some(stored) = self.of(member) {
                members.extend(padding(end, offset));
                members.push(stored);
                end = offset.saturating_add(module.size_of(member));
            }
        }
        members.extend(padding(end, layout.size));
        let stored =
            StructType { name: fields.name.clone(), members: members.into(), packed: true };
        module.types.intern(TypeKind::Struct(Box::new(stored)))
    }

    /// Like [`Self::of`], but a variable of no size still needs an address.
    pub fn for_variable(&mut self, ty: Type) -> Type {
        let types = &self.legality.module.types;
        match types[ty].kind {
            _ if self.legality.is_natural(ty) => ty,
            TypeKind::Array { element, length: 0 } => {
                types.array(self.of(element).unwrap_or(Type::I8), 1)
            }
            _ => self.of(ty).unwrap_or(Type::I8),
        }
    }

    /// The bytes of `constant` as the type `stored`, which stands in for its own.
    pub fn constant(&mut self, constant: Const, stored: Type) -> Result<Const> {
        let module = self.legality.module;
        let constant = match self.legality.of_constant(constant).contains(Needs::EXPRESSIONS) {
            true => folding::fold(self.legality, &mut self.folded, constant)?,
            false => constant,
        };
        let ConstData { ty, ref kind, .. } = module.constants[constant];
        if ty == stored {
            return Ok(constant);
        } else if module.is_undefined(constant) {
            return Ok(module.constants.intern(stored, kind.clone()));
        } else if module.is_zero(constant) || module.size_of(ty) == 0 {
            return Ok(module.const_zero(stored));
        } else if let Some(&rebuilt) = self.constants.get(&constant) {
            return Ok(rebuilt);
        }

        let TypeData { class, scalar, lanes, .. } = module.types[ty];
        let rebuilt = if class == Class::Aggregate || lanes > 0 && self.legality.is_natural(scalar)
        {
            self.members(constant, stored)?
        } else {
            folding::from_image(module, stored, &folding::image(module, constant)?)
        };
        self.constants.insert(constant, rebuilt);
        Ok(rebuilt)
    }

    /// Gives each slot of `stored` the member of `constant` that starts there, or else zeros.
    fn members(&mut self, constant: Const, stored: Type) -> Result<Const> {
        let module = self.legality.module;
        let ty = module.constants[constant].ty;
        let (old, new) = (&module.layout_of(ty).offsets, &module.layout_of(stored).offsets);
        let mut slots = Vec::new();
        for slot in 0..module.types.member_count(stored).unwrap_or(0) {
            let index = match new.get(slot as usize) {
                // Of the members at one offset, only the last can have a size.
                Some(offset) => (old.partition_point(|other| other <= offset).checked_sub(1))
                    .filter(|&index| old[index] == *offset)
                    .map(|index| index as u64),
                None => Some(slot),
            };
            let slot = module.types.member(stored, slot).unwrap_or(Type::I8);
            slots.push(match index.and_then(|index| module.const_member(constant, index)) {
                Some(member) => self.constant(member, slot)?,
                None => module.const_zero(slot),
            });
        }
        Ok(module.const_aggregate(stored, slots))
    }
}
