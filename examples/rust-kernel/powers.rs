//! A kernel in plain `no_std` Rust: each work-item raises one number to a power, modulo another.

#![no_std]

use core::slice;

unsafe extern "C" {
    /// OpenCL's `get_global_id`.
    safe fn __spirv_BuiltInGlobalInvocationId(dimension: u32) -> usize;
}

/// Panics if the modulus is zero.
pub fn power(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let multiply = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64;
    let mut result = 1 % modulus;
    while exponent != 0 {
        if exponent & 1 == 1 {
            result = multiply(result, base);
        }
        (base, exponent) = (multiply(base, base), exponent >> 1);
    }
    result
}

/// A work-item beyond `length` panics, and so stops without writing anything.
///
/// # Safety
///
/// Both buffers hold `length` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn powers(
    results: *mut u64,
    bases: *const u64,
    length: usize,
    exponent: u64,
    modulus: u64,
) {
    let index = __spirv_BuiltInGlobalInvocationId(0);
    // SAFETY: the buffer has this length, and nothing writes to it.
    let bases = unsafe { slice::from_raw_parts(bases, length) };
    let result = power(bases[index], exponent, modulus);
    // SAFETY: the index has passed the bounds check, and no other work-item has it.
    unsafe { results.add(index).write(result) };
}
