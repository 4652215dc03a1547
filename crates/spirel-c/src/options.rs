//! Options, set by name.

use std::ffi::c_char;

use spirel::{Diagnostic, Options};

use crate::arguments::{string, utf8};

/// How to compile. Where a call takes options, null stands for the defaults.
#[derive(Default)]
pub struct SpirelOptions {
    options: Options,
    mistakes: Vec<Diagnostic>,
}

impl SpirelOptions {
    pub(crate) fn checked(&self) -> Result<&Options, spirel::Error> {
        let Some(first) = self.mistakes.first() else { return Ok(&self.options) };
        let mut error = spirel::Error::from(first.clone());
        error.diagnostics.clone_from(&self.mistakes);
        Err(error)
    }
}

/// The default options. Give them to spirel_options_free.
#[unsafe(no_mangle)]
pub extern "C" fn spirel_options_new() -> *mut SpirelOptions {
    Box::into_raw(Box::default())
}

/// Sets an option as the command line's `--NAME=VALUE` does. A switch takes "true" or "false".
///
/// Returns false if the name or the value is wrong. Every call with these options then fails and
/// says why, so the return value need not be checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_options_set(
    options: *mut SpirelOptions,
    name: *const c_char,
    value: *const c_char,
) -> bool {
    let Some(SpirelOptions { options, mistakes }) = (unsafe { options.as_mut() }) else {
        return false;
    };
    let (name, value) = unsafe { (string(name), string(value)) };
    let outcome = utf8("the name of an option", name)
        .and_then(|name| options.set(name, utf8(&format!("the value of `{name}`"), value)?));
    outcome.map_err(|mistake| mistakes.push(mistake)).is_ok()
}

/// Frees options. Results do not depend on them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn spirel_options_free(options: *mut SpirelOptions) {
    if !options.is_null() {
        drop(unsafe { Box::from_raw(options) });
    }
}
