//! Exact text for the literals of constants and switches.

use crate::Op;

/// A scalar type, as far as its literals are concerned.
#[derive(Clone, Copy)]
pub(super) enum NumberType {
    Integer {
        width: u32,
        is_signed: bool,
    },
    /// In the encoding of IEEE 754.
    Float {
        width: u32,
    },
}

impl NumberType {
    /// The type that an instruction defines, given the operands after its result.
    pub fn defined_by(op: Op, operands: &[u32]) -> Option<Self> {
        match (op, operands) {
            (Op::TypeInt, &[width, sign]) => Some(Self::Integer { width, is_signed: sign != 0 }),
            (Op::TypeFloat, &[width]) => Some(Self::Float { width }),
            _ => None,
        }
    }

    /// How many words a literal takes.
    pub fn words(self) -> usize {
        let (Self::Integer { width, .. } | Self::Float { width }) = self;
        width.div_ceil(32) as usize
    }

    /// The text that assembles to these words, if there is any.
    pub fn text(self, words: &[u32]) -> Option<String> {
        let (bits, extended) = match *words {
            _ if words.len() != self.words() => return None,
            [low] => (u64::from(low), i64::from(low as i32)),
            [low, high] => {
                let bits = u64::from(high) << 32 | u64::from(low);
                (bits, bits as i64)
            }
            _ => return None,
        };
        match self {
            Self::Integer { width, is_signed: true } => {
                matches!(extended >> (width - 1), 0 | -1).then(|| extended.to_string())
            }
            Self::Integer { width, .. } => (bits >> (width - 1) <= 1).then(|| bits.to_string()),
            Self::Float { width: 16 } => (bits >> 16 == 0).then(|| hexadecimal_float(bits, 5, 10)),
            Self::Float { width: 32 } => Some(match f32::from_bits(bits as u32) {
                value if value.is_normal() || value == 0.0 => decimal(format!("{value:?}")),
                _ => hexadecimal_float(bits, 8, 23),
            }),
            Self::Float { width: 64 } => Some(match f64::from_bits(bits) {
                value if value.is_normal() || value == 0.0 => decimal(format!("{value:?}")),
                _ => hexadecimal_float(bits, 11, 52),
            }),
            Self::Float { .. } => None,
        }
    }
}

/// Drops the `.0` from a whole number.
fn decimal(mut text: String) -> String {
    text.truncate(text.trim_end_matches(".0").len());
    text
}

/// A number as `0x1.8p+3`. Infinities and NaNs take the exponent after the largest finite one.
fn hexadecimal_float(bits: u64, exponent_width: u32, fraction_width: u32) -> String {
    let sign = if bits >> (exponent_width + fraction_width) == 0 { "" } else { "-" };
    let fraction_mask = (1 << fraction_width) - 1;
    let mut fraction = bits & fraction_mask;
    let mut exponent = (bits >> fraction_width & ((1 << exponent_width) - 1)) as i32;
    if exponent == 0 {
        if fraction == 0 {
            return format!("{sign}0x0p+0");
        }
        let shift = fraction_width - fraction.ilog2();
        fraction = fraction << shift & fraction_mask;
        exponent = 1 - shift as i32;
    }
    exponent -= (1 << (exponent_width - 1)) - 1;
    let digits = format!("{:016x}", fraction << (u64::BITS - fraction_width));
    let point = if fraction == 0 { "" } else { "." };
    format!("{sign}0x1{point}{}p{exponent:+}", digits.trim_end_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::NumberType::{Float, Integer};

    #[test]
    fn floats_are_exact() {
        let cases: [(u32, &[u32], &str); 9] = [
            (32, &[0x3dcc_cccd], "0.1"),
            (32, &[0x8000_0000], "-0"),
            (32, &[0x7f80_0000], "0x1p+128"),
            (32, &[0xffc0_0001], "-0x1.800002p+128"),
            (32, &[3], "0x1.8p-148"),
            (64, &[0, 0x4000_0000], "2"),
            (64, &[1, 0], "0x1p-1074"),
            (16, &[0x3e00], "0x1.8p+0"),
            (16, &[0x8000], "-0x0p+0"),
        ];
        for (width, words, text) in cases {
            assert_eq!(Float { width }.text(words).as_deref(), Some(text));
        }
    }

    #[test]
    fn an_integer_has_text_only_if_its_spare_bits_follow_its_sign() {
        let text = |width, is_signed, words: &[u32]| Integer { width, is_signed }.text(words);
        assert_eq!(text(8, true, &[u32::MAX]).as_deref(), Some("-1"));
        assert_eq!(text(8, false, &[0xff]).as_deref(), Some("255"));
        assert_eq!(text(64, false, &[0, 1]).as_deref(), Some("4294967296"));
        assert_eq!(text(8, true, &[0xff]), None);
        assert_eq!(text(8, false, &[0x100]), None);
        assert_eq!(text(128, false, &[1, 0, 0, 0]), None);
    }
}
