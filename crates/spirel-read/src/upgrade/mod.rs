//! Turns what older releases of LLVM wrote into what the newest would, for both readers.

mod attributes;
mod calls;
mod handles;

pub(crate) use attributes::{attributes, memory, too_many_attributes};
pub(crate) use calls::{Call, Callee, debug_record};
pub(crate) use handles::{cast, comparable, const_cast, typed_pointer};
