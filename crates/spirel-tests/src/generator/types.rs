//! The types of scalars and vectors, and how likely each is.

use std::fmt::{self, Display, Formatter};

use crate::random::Random;

/// Wider vectors cost time, and reach no code that narrower ones miss.
const MAX_VECTOR_BITS: u32 = 640;

#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    pub name: &'static str,
    pub bits: u32,
    pub fraction_bits: u32,
}

impl Format {
    pub const HALF: Format = Format { name: "half", bits: 16, fraction_bits: 10 };
    pub const BFLOAT: Format = Format { name: "bfloat", bits: 16, fraction_bits: 7 };
    pub const FLOAT: Format = Format { name: "float", bits: 32, fraction_bits: 23 };
    pub const DOUBLE: Format = Format { name: "double", bits: 64, fraction_bits: 52 };
    pub const ALL: [Format; 4] = [Format::HALF, Format::BFLOAT, Format::FLOAT, Format::DOUBLE];

    /// The exponent field of 1.0, and the greatest exponent of a finite number.
    pub fn bias(self) -> u32 {
        (1 << (self.bits - self.fraction_bits - 2)) - 1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Int(u32),
    Float(Format),
    Pointer { space: u32 },
}

impl Scalar {
    pub fn any_int(random: &Random) -> Self {
        Scalar::Int(random.within(random.weighted(&[
            (8, 1..=1),
            (7, 8..=8),
            (5, 16..=16),
            (7, 32..=32),
            (6, 64..=64),
            (4, 128..=128),
            (10, 2..=7),
            (30, 9..=63),
            (14, 65..=127),
            (6, 129..=260),
            (1, 261..=1024),
        ])))
    }

    pub fn any_float(random: &Random) -> Self {
        Scalar::Float(random.pick(&Format::ALL))
    }

    /// One that memory holds in a power of two of bytes.
    pub fn any_native(random: &Random) -> Self {
        if random.one_in(3) { Scalar::any_float(random) } else { Scalar::Int(8 << random.below(4)) }
    }

    pub const fn alone(self) -> Type {
        self.times(0)
    }

    pub const fn times(self, lanes: u32) -> Type {
        Type { scalar: self, lanes }
    }

    pub fn any_vector(self, random: &Random) -> Type {
        let lanes = random.within(random.weighted(&[(16, 1..=8), (4, 9..=17), (1, 18..=70)]));
        self.times(lanes.min(MAX_VECTOR_BITS / self.alone().bits()).max(1))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub scalar: Scalar,
    /// Zero for a scalar.
    pub lanes: u32,
}

impl Type {
    pub const BOOL: Type = Scalar::Int(1).alone();
    pub const I8: Type = Scalar::Int(8).alone();
    pub const I32: Type = Scalar::Int(32).alone();
    pub const I64: Type = Scalar::Int(64).alone();

    /// The width of one lane.
    pub fn bits(self) -> u32 {
        match self.scalar {
            Scalar::Int(bits) => bits,
            Scalar::Float(format) => format.bits,
            Scalar::Pointer { .. } => 64,
        }
    }

    pub fn count(self) -> u32 {
        self.lanes.max(1)
    }

    pub fn total_bits(self) -> u32 {
        self.bits() * self.count()
    }

    pub fn store_bytes(self) -> u32 {
        self.total_bits().div_ceil(8)
    }

    pub fn is_int(self) -> bool {
        matches!(self.scalar, Scalar::Int(_))
    }

    pub fn format(self) -> Option<Format> {
        if let Scalar::Float(format) = self.scalar { Some(format) } else { None }
    }

    /// The same shape, of integers of this width.
    pub fn of_ints(self, bits: u32) -> Type {
        Scalar::Int(bits).times(self.lanes)
    }

    pub fn mask(self) -> Type {
        self.of_ints(1)
    }

    /// The type in which it goes through the buffers: one without padding bits.
    pub fn in_buffers(self) -> Type {
        match self.scalar {
            Scalar::Int(bits @ ..=64) => self.of_ints(bits.next_power_of_two().max(8)),
            Scalar::Int(bits) => self.of_ints(bits.next_multiple_of(64)),
            _ => self,
        }
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match (self.lanes, self.scalar) {
            (0, Scalar::Int(bits)) => write!(out, "i{bits}"),
            (0, Scalar::Float(format)) => out.write_str(format.name),
            (0, Scalar::Pointer { space }) => write!(out, "ptr addrspace({space})"),
            (lanes, scalar) => write!(out, "<{lanes} x {}>", scalar.alone()),
        }
    }
}
