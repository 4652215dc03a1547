//! The indices that instructions use as operands.

use std::fmt;

use cranelift_entity::{EntityRef, entity_impl};

use crate::Const;
use crate::list::Item;

/// A parameter or an instruction of one body.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Inst(u32);
entity_impl!(Inst, "inst");

/// A basic block of one body. Blocks are numbered in the order of their instructions.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "block");

impl Block {
    pub const ENTRY: Self = Self(0);
}

/// An operand: the result of an [`Inst`], or a [`Const`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Inst(Inst),
    Const(Const),
}

impl Value {
    const CONSTANT_BIT: u32 = 1 << 31;

    #[inline]
    pub fn kind(self) -> ValueKind {
        match self.0 & Self::CONSTANT_BIT {
            0 => ValueKind::Inst(Inst(self.0)),
            _ => ValueKind::Const(Const::from_u32(self.0 & !Self::CONSTANT_BIT)),
        }
    }

    #[inline]
    pub fn as_inst(self) -> Option<Inst> {
        match self.kind() {
            ValueKind::Inst(inst) => Some(inst),
            ValueKind::Const(_) => None,
        }
    }

    #[inline]
    pub fn as_const(self) -> Option<Const> {
        match self.kind() {
            ValueKind::Inst(_) => None,
            ValueKind::Const(constant) => Some(constant),
        }
    }
}

impl From<Inst> for Value {
    #[inline]
    fn from(inst: Inst) -> Self {
        Self(inst.0)
    }
}

impl From<Const> for Value {
    #[inline]
    fn from(constant: Const) -> Self {
        Self(constant.as_u32() | Self::CONSTANT_BIT)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind() {
            ValueKind::Inst(inst) => inst.fmt(f),
            ValueKind::Const(constant) => constant.fmt(f),
        }
    }
}

impl Item for Value {
    fn from_length(length: usize) -> Self {
        Self(length as u32)
    }

    fn length(self) -> usize {
        self.0 as usize
    }
}

impl Item for Block {
    fn from_length(length: usize) -> Self {
        Self::new(length)
    }

    fn length(self) -> usize {
        self.index()
    }
}
