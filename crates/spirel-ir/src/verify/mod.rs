//! The verifier. What it accepts, the rest of the compiler may trust.
//!
//! [`module`] checks that
//! - vectors hold scalars, and arrays, structs and signatures hold types that values can have;
//! - each constant has the shape of its type, and each constant expression is typed as the
//!   instruction of the same name must be;
//! - functions have function types, kernels return nothing, and no intrinsic is defined;
//! - initializers and aliasees have their symbol's type, and no alias leads back to itself;
//! - attributes that describe a pointee are on pointers.
//!
//! [`Verifier::body`] checks that
//! - the parameters are those of the signature, and there is an entry block that nothing branches to;
//! - each block is phis, other instructions and one terminator, in that order;
//! - each operand, block, scope and bundle tag exists;
//! - operands and results have the types that the instruction needs, and what lies in memory has a size;
//! - struct indices are constants, and they, member paths and shuffle masks are in range;
//! - calls match the signature that they state, and intrinsics match their [`Slot`]s and have
//!   constant, sensible immediate arguments;
//! - bundles lead up to a call, and `invoke` and `callbr` follow one;
//! - atomic operations have types and orderings that exist;
//! - switch cases are distinct constants;
//! - a phi has one value for each predecessor, whether it names it once or once for each edge;
//! - each definition dominates its uses, but for debug records and in unreachable blocks.
//!
//! It accepts all that LLVM's verifier does, and more: rules that only LLVM's optimizer or a CPU
//! needs are left out. Metadata is not checked, so it may have any shape, cycles included.

/// Fails with a formatted message, which costs nothing until then.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => refuse!($($message)+),
        }
    };
}

macro_rules! refuse {
    ($($message:tt)+) => {
        return Err(Fault::new(format_args!($($message)+)))
    };
}

mod flow;
mod instructions;
mod intrinsics;
mod memory;
mod operators;
mod tables;

use std::fmt;

pub use self::flow::Verifier;
pub use self::tables::module;
use crate::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    /// The symbol at fault, or the function that holds `inst`.
    pub global: Option<Global>,
    pub inst: Option<Inst>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// What the verifier learned about a valid body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Every block is reachable and comes after its immediate dominator, no phi names a
    /// predecessor twice, and the entry has no phi.
    pub is_tidy: bool,
}

/// An [`Error`] that is still to learn its place.
struct Fault(Box<Error>);

type Checked<T = ()> = Result<T, Fault>;

impl Fault {
    #[cold]
    #[inline(never)]
    fn new(message: fmt::Arguments) -> Self {
        Self(Box::new(Error { message: message.to_string(), global: None, inst: None }))
    }

    #[cold]
    fn at(mut self, inst: Inst) -> Self {
        self.0.inst = Some(inst);
        self
    }

    fn in_symbol(self, global: Option<Global>) -> Error {
        Error { global, ..*self.0 }
    }
}

/// The rules that concern only types and constants, which instructions and expressions share.
#[derive(Clone, Copy)]
struct Rules<'a> {
    module: &'a Module,
}

impl<'a> Rules<'a> {
    #[inline]
    fn data(self, ty: Type) -> &'a TypeData {
        &self.module.types[ty]
    }

    /// Prints a type for a message, when the message is needed.
    fn show(self, ty: Type) -> impl fmt::Display {
        struct Shown<'a>(&'a Module, Type);
        impl fmt::Display for Shown<'_> {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "`{}`", print::ty(self.0, self.1))
            }
        }
        Shown(self.module, ty)
    }

    /// The commonest types are known without a look at the table.
    #[inline]
    fn class(self, ty: Type) -> Class {
        match ty {
            Type::I1 | Type::I8 | Type::I16 | Type::I32 | Type::I64 => Class::Int,
            Type::HALF | Type::FLOAT | Type::DOUBLE => Class::Float,
            _ => self.data(ty).class,
        }
    }

    #[inline]
    fn is_common_scalar(ty: Type) -> bool {
        (Type::I1.index()..=Type::PTR.index()).contains(&ty.index())
    }

    #[inline]
    fn lanes(self, ty: Type) -> u32 {
        if Self::is_common_scalar(ty) { 0 } else { self.data(ty).lanes }
    }

    fn is_scalable(self, ty: Type) -> bool {
        matches!(self.data(ty).kind, TypeKind::ScalableVector { .. })
    }

    /// Whether both are scalars, or vectors of one length.
    #[inline]
    fn same_shape(self, first: Type, second: Type) -> bool {
        let lanes = self.lanes(first);
        lanes == self.lanes(second)
            && (lanes == 0 || self.is_scalable(first) == self.is_scalable(second))
    }

    /// Whether `ty` is `i1` in the shape of `shape`.
    #[inline]
    fn is_mask_for(self, ty: Type, shape: Type) -> bool {
        (ty == Type::I1 || self.data(ty).scalar == Type::I1) && self.same_shape(ty, shape)
    }

    /// Whether a value of this type can be a member, and be chosen at run time.
    #[inline]
    fn is_data(self, ty: Type) -> bool {
        !matches!(ty, Type::VOID | Type::LABEL | Type::METADATA | Type::TOKEN)
            && (Self::is_common_scalar(ty) || self.module.types.signature(ty).is_none())
    }

    #[inline]
    fn expect(self, what: &str, found: Type, expected: Type) -> Checked {
        if found == expected { Ok(()) } else { Err(self.mismatch(what, found, expected)) }
    }

    #[cold]
    fn mismatch(self, what: &str, found: Type, expected: Type) -> Fault {
        let (found, expected) = (self.show(found), self.show(expected));
        Fault::new(format_args!("{what} has type {found}, but must have type {expected}"))
    }

    /// Fails unless the type `found` is as `wanted` describes it, which `is_right` says.
    #[inline]
    fn expect_kind(self, is_right: bool, what: &str, found: Type, wanted: &str) -> Checked {
        if is_right { Ok(()) } else { Err(self.wrong_kind(what, found, wanted)) }
    }

    #[cold]
    fn wrong_kind(self, what: &str, found: Type, wanted: &str) -> Fault {
        Fault::new(format_args!("{what} has type {}, but must be {wanted}", self.show(found)))
    }

    #[inline]
    fn pointer(self, what: &str, ty: Type) -> Checked {
        let is_pointer = ty == Type::PTR || matches!(self.data(ty).kind, TypeKind::Pointer(_));
        self.expect_kind(is_pointer, what, ty, "a pointer")
    }

    #[inline]
    fn integer(self, what: &str, ty: Type) -> Checked {
        self.expect_kind(
            self.class(ty) == Class::Int && self.lanes(ty) == 0,
            what,
            ty,
            "an integer",
        )
    }

    #[inline]
    fn sized(self, what: &str, ty: Type) -> Checked {
        let is_sized = Self::is_common_scalar(ty) || self.data(ty).is_sized;
        self.expect_kind(is_sized, what, ty, "of a type that has a size")
    }
}
