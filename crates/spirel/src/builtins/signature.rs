//! The terms in which the tables of builtins say what types each can be declared with.

use spirel_ir::{Class, Signature, TargetType, Type, TypeKind, Types};

use self::Slot::*;

/// A place in a signature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    // The overload: one scalar or vector type, which is that of the first of these slots, counting
    // from the result.
    Floats,
    Ints,
    Numbers,
    /// Numbers or booleans.
    Values,
    /// Booleans, or integers that stand for them.
    Conditions,
    /// Floats that make up one vector of geometry, so at most four.
    Point,

    /// The scalar of the overload.
    Lane,
    /// The overload, or its scalar for every lane.
    Spread,
    /// This scalar, in the shape of the overload.
    Shaped(Type),
    /// Any integers, in the shape of the overload.
    ShapedInts,
    /// Any floats, in the shape of the overload.
    ShapedFloats,
    /// A struct that holds the overload twice.
    Pair,
    /// Integers or booleans, in the shape of the overload.
    Truths,
    Just(Type),
    Vector(Type, u32),
    Integer,
    /// An integer or a boolean.
    Truth,
    Pointer,
    /// The target type with this name, or the `Signed` form of it.
    Handle(&'static str),
    /// For something else to check.
    Any,
    /// Is no parameter. Those after it can be left out.
    Optional,
}

pub(super) const BOOL: Slot = Just(Type::I1);
pub(super) const WORD: Slot = Just(Type::I32);
pub(super) const VOID: Slot = Just(Type::VOID);

/// A declaration's types, to be held against slots.
#[derive(Clone, Copy)]
pub(super) struct Declared<'a> {
    pub types: &'a Types,
    pub signature: &'a Signature,
    /// Whether the legalizer is done, and has left only numbers that the target has.
    pub is_legal: bool,
}

impl Declared<'_> {
    pub fn is(self, params: &[Slot], result: Slot) -> bool {
        let Signature { params: given, variadic, .. } = self.signature;
        let required = params.iter().position(|&slot| slot == Optional).unwrap_or(params.len());
        let params = params.iter().copied().filter(|&slot| slot != Optional);
        let mut pairs = std::iter::once((result, self.signature.result))
            .chain(params.clone().zip(given.iter().copied()));
        let overload = pairs.clone().find(|&(slot, _)| slot.is_overload());
        let overload = overload.map_or(Type::VOID, |(_, ty)| ty);
        !variadic
            && (required..=params.count()).contains(&given.len())
            && pairs.all(|(slot, ty)| self.fits(slot, overload, ty))
    }

    fn fits(self, slot: Slot, overload: Type, ty: Type) -> bool {
        let (data, whole) = (&self.types[ty], &self.types[overload]);
        let is_bool = data.scalar == Type::I1;
        let is_int = matches!(data.scalar, Type::I8 | Type::I16 | Type::I32 | Type::I64)
            || self.is_legal && data.class == Class::Int && !is_bool;
        let is_float = matches!(data.scalar, Type::HALF | Type::FLOAT | Type::DOUBLE)
            || self.is_legal && data.class == Class::Float;
        match slot {
            Floats => ty == overload && is_float,
            Ints => ty == overload && is_int,
            Numbers => ty == overload && (is_int || is_float),
            Values => ty == overload && (is_int || is_float || is_bool),
            Conditions => ty == overload && (is_int || is_bool),
            Point => ty == overload && is_float && data.lanes <= 4,
            Lane => ty == whole.scalar,
            Spread => ty == overload || ty == whole.scalar,
            Shaped(scalar) => data.scalar == scalar && data.lanes == whole.lanes,
            ShapedInts => is_int && data.lanes == whole.lanes,
            ShapedFloats => is_float && data.lanes == whole.lanes,
            Pair => matches!(&data.kind, TypeKind::Struct(pair) if *pair.members == [overload; 2]),
            Truths => (is_int || is_bool) && data.lanes == whole.lanes,
            Just(wanted) => ty == wanted,
            Vector(scalar, lanes) => (data.scalar, data.lanes) == (scalar, lanes),
            Integer => is_int && data.lanes == 0,
            Truth => (is_int || is_bool) && data.lanes == 0,
            Pointer => data.class == Class::Pointer && data.lanes == 0,
            Handle(name) => {
                matches!(&data.kind, TypeKind::Target(handle) if is_named(handle, name))
            }
            Any | Optional => true,
        }
    }
}

impl Slot {
    fn is_overload(self) -> bool {
        matches!(self, Floats | Ints | Numbers | Values | Conditions | Point)
    }
}

fn is_named(handle: &TargetType, name: &str) -> bool {
    let signed = handle.name.strip_prefix(b"spirv.Signed");
    handle.name == name || signed == name.strip_prefix("spirv.").map(str::as_bytes)
}
