//! The types that the generated constants belong to: one macro for each category of enumeration.

/// Adds a constant for each name, spelled as in the grammar.
macro_rules! constants {
    ($type:ident: $($name:ident = $number:literal,)*) => {
        #[allow(non_upper_case_globals)]
        impl $type {
            $(#[doc = "As the grammar defines it."] pub const $name: Self = Self($number);)*
        }
    };
}

/// What all categories share. `$write` is the method of `Enumeration` that prints the number.
macro_rules! named_number {
    ($type:ident($number:ty), $doc:expr, $operands:ident, $prefix:literal, $write:ident) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type(pub $number);

        impl $type {
            /// Looks up a name or an alias.
            pub fn from_name(name: &str) -> Option<Self> {
                Enumeration::$type.find(name).map(|entry| Self(entry.number() as $number))
            }

            /// What the grammar says of this number.
            pub fn entry(self) -> Option<&'static crate::Entry> {
                Enumeration::$type.entry(self.0.into())
            }

            /// The grammar's name for this number.
            pub fn name(self) -> Option<&'static str> {
                self.entry().map(crate::Entry::name)
            }

            /// The operands that follow this number, and none if the grammar lacks it.
            pub fn $operands(self) -> &'static [crate::Operand] {
                self.entry().map_or(&[], crate::Entry::operands)
            }
        }

        impl From<$type> for crate::Word {
            #[inline]
            fn from(value: $type) -> Self {
                Self::literal(value.0.into())
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str($prefix)?;
                Enumeration::$type.$write(f, self.0.into())
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

macro_rules! opcodes {
    ($type:ident) => {
        named_number!($type(u16), "An opcode. Names lack the `Op`.", operands, "Op", write_value);

        impl $type {
            /// Whether the instruction defines an id.
            pub fn has_result(self) -> bool {
                self.entry().is_some_and(crate::Entry::has_result)
            }

            /// Whether the instruction's result has a type.
            pub fn has_result_type(self) -> bool {
                self.entry().is_some_and(crate::Entry::has_result_type)
            }
        }
    };
}

macro_rules! extended_set {
    ($type:ident) => {
        named_number!($type(u32), "An instruction of an extended set.", operands, "", write_value);
    };
}

macro_rules! values {
    ($type:ident) => {
        named_number!($type(u32), "The value of an enum operand.", parameters, "", write_value);
    };
}

macro_rules! mask {
    ($type:ident) => {
        named_number!($type(u32), "The bits of a mask operand.", parameters, "", write_mask);

        impl $type {
            /// Whether every bit of `other` is set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl std::ops::BitOr for $type {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $type {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }
    };
}

pub(super) use {constants, extended_set, mask, named_number, opcodes, values};
