//! The bits that number literals stand for.

use spirel_ir::{ConstKind, EntityRef, Global};
use spirel_read::Detail;

fn bits(constant: &str) -> u128 {
    let module = super::verified(format!("@g = global {constant}"), Detail::Lines).module;
    let value = module.globals[Global::new(0)].as_variable().unwrap().initializer.unwrap();
    match &module.constants[value].kind {
        ConstKind::Bits(bits) => u128::from(*bits),
        ConstKind::WideBits(words) => {
            words.iter().rfold(0, |bits, &word| bits << 64 | u128::from(word))
        }
        other => panic!("{constant} is {other:?}"),
    }
}

fn check(cases: &[(&str, u128)]) {
    for &(constant, expected) in cases {
        assert_eq!(bits(constant), expected, "{constant}");
    }
}

#[test]
fn integers_are_cut_or_extended_to_their_width() {
    check(&[
        ("i1 -1", 1),
        ("i8 255", 0xff),
        ("i24 -2", 0xff_fffe),
        ("i64 -9223372036854775808", 1 << 63),
        ("i64 18446744073709551615", u64::MAX.into()),
        ("i65 -1", (1 << 65) - 1),
        ("i128 -170141183460469231731687303715884105728", 1 << 127),
        ("i16 u0x0F0", 0xf0),
        ("i16 s0x0F0", 0xfff0),
    ]);
}

#[test]
fn decimals_are_rounded_once() {
    check(&[
        ("float 1.000000e-01", 0x3dcc_cccd),
        ("half 9.997550e-02", 0x2e66),
        ("bfloat -2.5", 0xc020),
        ("double 4.9e-324", 1),
        ("double -0.0", 1 << 63),
        // Just past a tie, by less than a double can tell.
        ("half 1.00048828125000000000001", 0x3c01),
        ("float 1.00000005960464477539062500001", 0x3f80_0001),
        ("fp128 0.1", 0x3ffb_9999_9999_9999_9999_9999_9999_999a),
    ]);
}

#[test]
fn hexadecimal_floats_have_every_form() {
    check(&[
        ("float f0x40490FDB", 0x4049_0fdb),
        ("float 0x1.8p1", 0x4040_0000),
        ("double -0x1p-1074", 1 << 63 | 1),
        ("float 0x36A0000000000000", 1),
        ("half 0x3FF0000000000000", 0x3c00),
        ("half 0xH7BFF", 0x7bff),
        ("bfloat 0xR3F80", 0x3f80),
        ("x86_fp80 0xK3FFF8000000000000000", 0x3fff_8000_0000_0000_0000),
        ("fp128 0xL00000000000000013FFF000000000000", 0x3fff << 112 | 1),
    ]);
}

#[test]
fn infinities_and_nans_keep_their_sign_and_payload() {
    check(&[
        ("float +inf", 0x7f80_0000),
        ("half -inf", 0xfc00),
        ("float +qnan", 0x7fc0_0000),
        ("float -nan(0x1)", 0xffc0_0001),
        ("float +snan(0x2)", 0x7f80_0002),
        ("float 0xFFF8000020000000", 0xffc0_0001),
        ("float 0xFFF0000020000000", 0xff80_0001),
    ]);
}
