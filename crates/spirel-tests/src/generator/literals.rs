//! The bits of scalars, drawn from near the edges where arithmetic goes wrong, and their spelling.

use super::types::{Format, Scalar, Type};
use crate::random::Random;

/// Least significant first.
#[derive(Clone)]
pub struct Bits(Vec<bool>);

impl Bits {
    pub fn from_fn(width: u32, bit: impl FnMut(u32) -> bool) -> Self {
        Bits((0..width).map(bit).collect())
    }

    /// A number in two's complement.
    pub fn of(width: u32, number: impl Into<i64>) -> Self {
        let number = number.into();
        Bits::from_fn(width, |index| number >> index.min(63) & 1 == 1)
    }

    pub fn sign(width: u32) -> Self {
        Bits::from_fn(width, |index| index == width - 1)
    }

    pub fn any(random: &Random, ty: Type) -> Self {
        match ty.format() {
            Some(format) => Bits::any_float(random, format),
            None => Bits::any_int(random, ty.bits()),
        }
    }

    pub fn any_int(random: &Random, width: u32) -> Self {
        let edge = if random.one_in(2) { width - 1 } else { random.below(width) };
        let bits = match random.below(8) {
            0 => Bits::of(width, random.below(3)),
            1 => Bits::from_fn(width, |index| index == edge),
            2 => Bits::from_fn(width, |index| index < edge),
            3 => Bits::from_fn(width, |index| index == edge || random.one_in(width)),
            4 | 5 => Bits::from_fn(width, |index| index <= edge / 2 && random.one_in(2)),
            _ => Bits::from_fn(width, |_| random.one_in(2)),
        };
        let is_inverted = random.one_in(3);
        Bits(bits.0.into_iter().map(|bit| bit != is_inverted).collect())
    }

    pub fn any_but_zero(random: &Random, width: u32) -> Self {
        let bits = Bits::any_int(random, width);
        if bits.0.contains(&true) { bits } else { Bits::of(width, 1) }
    }

    /// Any float but a NaN with a payload.
    fn any_float(random: &Random, format: Format) -> Self {
        let bias = format.bias();
        let infinite = 2 * bias + 1;
        let exponent = match random.below(10) {
            0 => random.pick(&[0, 0, 1]),
            1 => random.pick(&[infinite - 1, infinite]),
            2 => random.below(infinite),
            3 => (bias + (8 << random.below(5)) - random.below(3)).min(infinite),
            4 => bias + format.fraction_bits + 1 - random.below(3),
            _ => bias + random.below(10) - 2,
        };
        let fraction = match random.below(3) {
            0 => Bits::of(format.fraction_bits, 0),
            _ if exponent == infinite => Bits::sign(format.fraction_bits),
            _ => Bits::any_int(random, format.fraction_bits),
        };
        Bits::float(format, random.one_in(2), exponent, fraction)
    }

    /// Two to a power that is not negative, or infinity if that is too great.
    pub fn power_of_two(format: Format, is_negative: bool, power: u32) -> Self {
        let exponent = format.bias() + power.min(format.bias() + 1);
        Bits::float(format, is_negative, exponent, Bits::of(format.fraction_bits, 0))
    }

    pub fn nan(format: Format) -> Self {
        Bits::float(format, false, 2 * format.bias() + 1, Bits::sign(format.fraction_bits))
    }

    fn float(format: Format, is_negative: bool, exponent: u32, fraction: Bits) -> Self {
        let exponent = Bits::of(format.bits - format.fraction_bits - 1, exponent);
        Bits([fraction.0, exponent.0, vec![is_negative]].concat())
    }

    pub fn extended(mut self, width: u32, is_signed: bool) -> Self {
        let fill = is_signed && self.0.last() == Some(&true);
        self.0.resize(width as usize, fill);
        self
    }

    /// With noise on top, which a truncation has to remove.
    pub fn padded(self, random: &Random, width: u32) -> Self {
        Bits::from_fn(width, |index| *self.0.get(index as usize).unwrap_or(&random.one_in(2)))
    }

    pub fn bytes(&self) -> impl DoubleEndedIterator<Item = u8> {
        self.0.chunks(8).map(|bits| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit)))
    }

    pub fn spelling(&self, scalar: Scalar) -> String {
        let digits = String::from_iter(self.bytes().rev().map(|byte| format!("{byte:02X}")));
        let number = self.bytes().rfold(0, |number, byte| number << 8 | u64::from(byte));
        match scalar {
            Scalar::Float(Format::HALF) => format!("0xH{digits}"),
            Scalar::Float(Format::BFLOAT) => format!("0xR{digits}"),
            Scalar::Float(Format::FLOAT) => {
                format!("0x{:016X}", f64::from(f32::from_bits(number as u32)).to_bits())
            }
            Scalar::Float(_) => format!("0x{digits}"),
            _ if self.0.len() <= 64 => number.to_string(),
            _ => format!("u0x{digits}"),
        }
    }
}
