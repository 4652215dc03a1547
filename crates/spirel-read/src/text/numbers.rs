//! The bits of integer and floating-point literals.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::ppc::DoubleDouble;
use rustc_apfloat::{Float, FloatConvert};
use spirel_ir::FloatKind;

use super::names::decimal;

/// A decimal literal's lowest 64 bits.
#[inline]
pub(super) fn low_bits(literal: &[u8]) -> u64 {
    let magnitude = |digits: &[u8]| {
        let step =
            |bits: u64, digit: &u8| bits.wrapping_mul(10).wrapping_add((digit - b'0').into());
        digits.iter().fold(0, step)
    };
    match literal {
        [b'-', digits @ ..] => magnitude(digits).wrapping_neg(),
        digits => magnitude(digits),
    }
}

/// A decimal, `u0x` or `s0x` literal in enough words for `bits`, the least significant first.
pub(super) fn integer_words(literal: &str, bits: u32) -> Vec<u64> {
    let length = bits.div_ceil(64) as usize;
    if let Some((sign, digits)) = literal.split_once("0x") {
        return hex_words(digits, sign == "s", length);
    }
    let mut words = Vec::new();
    for digits in literal.trim_start_matches('-').as_bytes().chunks(19) {
        let scale = 10u128.pow(digits.len() as u32);
        let mut carry = decimal(digits).unwrap_or(0);
        for word in &mut words {
            let product = u128::from(*word) * scale + u128::from(carry);
            (*word, carry) = (product as u64, (product >> 64) as u64);
        }
        if carry != 0 && words.len() < length {
            words.push(carry);
        }
    }
    if literal.starts_with('-') {
        words.resize(length, 0);
        let mut carry = true;
        for word in &mut words {
            (*word, carry) = (!*word).overflowing_add(carry.into());
        }
    }
    words
}

/// The sign of a signed literal is its highest bit that is set, as the Language Reference says.
fn hex_words(digits: &str, is_signed: bool, length: usize) -> Vec<u64> {
    let value = |digit: &u8| u64::from(char::from(*digit).to_digit(16).unwrap_or(0));
    let word = |digits: &[u8]| digits.iter().fold(0, |word, digit| word << 4 | value(digit));
    let mut words: Vec<u64> =
        digits.trim_start_matches('0').as_bytes().rchunks(16).map(word).collect();
    if let Some(top) = words.last_mut().filter(|_| is_signed) {
        *top |= u64::MAX << top.ilog2();
        words.resize(length, u64::MAX);
    }
    words
}

/// The bits of a literal in a float type, correctly rounded; `None` if it cannot have that type.
pub(super) fn float_bits(literal: &str, kind: FloatKind) -> Option<u128> {
    let hex = |digits: &str| u128::from_str_radix(digits, 16).ok();
    let own = |digits: &str| hex(digits).filter(|bits| 128 - bits.leading_zeros() <= kind.bits());
    // These two are written with the low half first.
    let halves = |digits: &str| hex(digits).map(|bits| bits.rotate_left(64));
    let is_c99 = literal.contains(['p', 'P']);
    match (literal.split_at_checked(3), kind) {
        (Some(("f0x", digits)), _)
        | (Some(("0xH", digits)), FloatKind::Half)
        | (Some(("0xR", digits)), FloatKind::BFloat)
        | (Some(("0xK", digits)), FloatKind::X87) => own(digits),
        (Some(("0xL", digits)), FloatKind::Quad)
        | (Some(("0xM", digits)), FloatKind::DoubleDouble) => halves(digits),
        _ if literal.starts_with("0x") && !is_c99 => {
            let double = u64::from_str_radix(&literal[2..], 16).ok()?.into();
            match kind {
                FloatKind::Half => narrowed::<Half>(double),
                FloatKind::BFloat => narrowed::<BFloat>(double),
                FloatKind::Float => narrowed::<Single>(double),
                FloatKind::Double => Some(double),
                _ => None,
            }
        }
        (_, FloatKind::Half) => rounded::<Half>(literal),
        (_, FloatKind::BFloat) => rounded::<BFloat>(literal),
        (_, FloatKind::Float) => literal
            .parse::<f32>()
            .map_or_else(|_| rounded::<Single>(literal), |x| Some(x.to_bits().into())),
        (_, FloatKind::Double) => literal
            .parse::<f64>()
            .map_or_else(|_| rounded::<Double>(literal), |x| Some(x.to_bits().into())),
        (_, FloatKind::X87) => rounded::<X87DoubleExtended>(literal),
        (_, FloatKind::Quad) => rounded::<Quad>(literal),
        (_, FloatKind::DoubleDouble) => rounded::<DoubleDouble>(literal),
    }
}

fn rounded<F: Float>(literal: &str) -> Option<u128> {
    let payload = |text: &str| u128::from_str_radix(text.trim_end_matches(')'), 16).ok();
    let unsigned = literal.trim_start_matches(['+', '-']);
    let magnitude = match unsigned.split_once("(0x").unwrap_or((unsigned, "")) {
        ("inf", _) => F::INFINITY,
        ("qnan", _) => F::qnan(None),
        ("nan", digits) => F::qnan(Some(payload(digits)?)),
        ("snan", digits) => F::snan(Some(payload(digits)?)),
        _ => unsigned.parse().ok()?,
    };
    Some(if literal.starts_with('-') { -magnitude } else { magnitude }.to_bits())
}

/// The bits of a double, as the old hexadecimal form has them for every type, in a narrower type.
fn narrowed<F: Float>(bits: u128) -> Option<u128>
where
    Double: FloatConvert<F>,
{
    let double = Double::from_bits(bits);
    let mut is_inexact = false;
    let narrow: F = double.convert(&mut is_inexact).value;
    // Conversion quiets a signalling NaN, which has no other spelling.
    if double.is_signaling() {
        let payload = bits >> (Double::PRECISION - F::PRECISION);
        return Some(F::snan(Some(payload)).copy_sign(narrow).to_bits());
    }
    (!is_inexact || double.is_nan()).then(|| narrow.to_bits())
}
