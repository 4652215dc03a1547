//! Loads and stores a value of any type in natural pieces, within its store size.

use spirel_ir::*;

use crate::fault::{Fault, Result};
use crate::legalize::types::bits::{self, Values};
use crate::legalize::types::legality::{Legality, Needs};
use crate::limits::{MAX_PIECES, spend_pieces};

/// One load or store of the input.
pub struct Transfer<'a, 'm> {
    legality: Legality<'a>,
    builder: &'a mut Builder<'m>,
    pointer: Value,
    access: Access,
    align: u64,
    pieces_left: u64,
}

/// How a type is moved.
enum Route {
    /// In one instruction; if that is of a long vector, the vector pass comes back with its parts.
    Whole,
    /// As this type, which has the same bits.
    As(Type),
    Members,
    /// As integers that cover its bytes.
    Integers,
    Nothing,
}

impl<'a, 'm> Transfer<'a, 'm> {
    /// `whole` is the type that `access` moves at `pointer`.
    pub fn new(
        legality: Legality<'a>,
        builder: &'a mut Builder<'m>,
        pointer: Value,
        access: Access,
        whole: Type,
    ) -> Self {
        let align = legality.module.align_or_natural(access.align, whole);
        Self { legality, builder, pointer, access, align, pieces_left: MAX_PIECES }
    }

    pub fn load(&mut self, ty: Type, offset: u64) -> Result<Value> {
        Ok(match self.route(ty)? {
            Route::Whole => {
                let (pointer, access) = self.place(offset);
                self.builder.load(ty, pointer, access)
            }
            Route::As(other) => {
                let value = self.load(other, offset)?;
                self.builder.reinterpret(value, ty)
            }
            Route::Members => {
                let members = members(self.legality.module, ty);
                let values =
                    members.map(|(member, start)| self.load(member, offset.wrapping_add(start)));
                let values: Values = values.collect::<Result<_>>()?;
                self.builder.compose(ty, &values)
            }
            Route::Integers => {
                let pieces = integers(self.legality, ty).into_iter();
                let values =
                    pieces.map(|(piece, start)| self.load(piece, offset.wrapping_add(start)));
                let values: Values = values.collect::<Result<_>>()?;
                decode(self.builder, ty, &values)
            }
            Route::Nothing => self.builder.zero(ty),
        })
    }

    pub fn store(&mut self, value: Value, offset: u64) -> Result<()> {
        let (module, ty) = (self.legality.module, self.builder.type_of(value));
        match self.route(ty)? {
            Route::Whole => {
                let (pointer, access) = self.place(offset);
                self.builder.store(pointer, value, access);
            }
            Route::As(other) => {
                let value = self.builder.reinterpret(value, other);
                self.store(value, offset)?;
            }
            Route::Members => {
                for (index, (_, start)) in (0..).zip(members(module, ty)) {
                    let member = self.builder.extract(value, index);
                    self.store(member, offset.wrapping_add(start))?;
                }
            }
            Route::Integers => {
                let pieces = integers(self.legality, ty);
                let lanes = bits::to_integers(self.builder, value);
                let widths = pieces.iter().map(|&(piece, _)| module.types[piece].scalar_bits);
                let values = bits::regroup(self.builder, &lanes, widths);
                for (value, (_, start)) in values.into_iter().zip(pieces) {
                    self.store(value, offset.wrapping_add(start))?;
                }
            }
            Route::Nothing => {}
        }
        Ok(())
    }

    fn place(&mut self, offset: u64) -> (Value, Access) {
        let access = Access { align: Align::of(self.align | offset), ..self.access };
        (self.builder.offset(self.pointer, offset as i64), access)
    }

    fn route(&mut self, ty: Type) -> Result<Route> {
        let legality = self.legality;
        let module = legality.module;
        if legality.is_natural(ty) {
            return Ok(Route::Whole);
        }
        let TypeData { class, scalar, lanes, .. } = module.types[ty];
        let route = if module.size_of(ty) == 0 {
            Route::Nothing
        } else if class == Class::Aggregate {
            Route::Members
        } else if lanes > 0 && legality.is_natural(scalar) {
            if legality.of_type(ty).contains(Needs::VECTORS) {
                Route::Whole
            } else {
                Route::Members
            }
        } else if legality.is_natural(module.integer_like(scalar)) {
            Route::As(module.integer_like(ty))
        } else {
            Route::Integers
        };

        if self.access.is_atomic() && (lanes > 0 || !matches!(route, Route::As(_))) {
            return Err(Fault::unsupported("SPIR-V has no atomic access to a value of this type"));
        }
        let pieces = match route {
            Route::Members => module.types.member_count(ty).unwrap_or(0),
            // A member has been counted as one, but may have many lanes or words.
            _ => u64::from(lanes).max(module.size_of(ty) / 8).saturating_sub(1),
        };
        spend_pieces(&mut self.pieces_left, pieces)?;
        Ok(route)
    }
}

/// The type and offset of each member, element or lane.
fn members(module: &Module, ty: Type) -> impl Iterator<Item = (Type, u64)> {
    (0..module.types.member_count(ty).unwrap_or(0)).filter_map(move |index| {
        let member = module.types.member(ty, index)?;
        let offset = module.layout_of(ty).offsets.get(index as usize).copied();
        Some((member, offset.unwrap_or_else(|| module.size_of(member).wrapping_mul(index))))
    })
}

/// The widest natural integer whose size passes `fits`.
pub fn widest_integer(legality: Legality, fits: impl Fn(u64) -> bool) -> Type {
    let mut wider = [Type::I64, Type::I32, Type::I16].into_iter();
    wider
        .find(|&ty| legality.is_natural(ty) && fits(legality.module.size_of(ty)))
        .unwrap_or(Type::I8)
}

/// Natural integers, with their offsets, that cover just the store size of `ty`.
fn integers(legality: Legality, ty: Type) -> Vec<(Type, u64)> {
    let size = legality.module.layout_of(ty).store_size;
    let (mut pieces, mut offset) = (Vec::new(), 0);
    while offset < size {
        let piece = widest_integer(legality, |bytes| bytes <= size - offset);
        pieces.push((piece, offset));
        offset += legality.module.size_of(piece);
    }
    pieces
}

/// The scalar or vector whose bytes are those of `pieces`.
pub fn decode(builder: &mut Builder, ty: Type, pieces: &[Value]) -> Value {
    let lanes = bits::regroup(builder, pieces, bits::lane_widths(builder.module, ty));
    bits::from_integers(builder, ty, &lanes)
}
