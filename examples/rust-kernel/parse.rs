//! A kernel that needs compiled code from `core`: each work-item parses one decimal number.

#![no_std]

use core::panic::PanicInfo;
use core::str;

unsafe extern "C" {
    /// OpenCL's `get_global_id`.
    safe fn __spirv_BuiltInGlobalInvocationId(dimension: u32) -> usize;
    /// Defined nowhere. A call to such a function that never returns becomes a trap.
    safe fn stop() -> !;
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    stop()
}

/// A work-item whose field holds no number panics, and so stops without writing anything.
///
/// # Safety
///
/// Both buffers have an element for each work-item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parse(numbers: *mut f64, fields: *const [u8; 32]) {
    let index = __spirv_BuiltInGlobalInvocationId(0);
    // SAFETY: the element exists, and nothing writes to it.
    let field = unsafe { &*fields.add(index) };
    let number = str::from_utf8(field).unwrap().trim().parse().unwrap();
    // SAFETY: the element exists, and no other work-item has this index.
    unsafe { numbers.add(index).write(number) };
}
