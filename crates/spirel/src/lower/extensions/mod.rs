//! What extensions add to a module, apart from their instructions, which are builtins.
//!
//! Most of it is hints: metadata, attributes and annotations that become decorations or modes where
//! the target offers them, and are dropped elsewhere. All of it is written once for each symbol or
//! attachment, so an instruction that has none pays nothing.

pub mod aliasing;
mod annotation_text;
pub mod annotations;
mod attachments;
pub mod auxiliary;
pub mod float_controls;
mod hints;
pub mod kernel_modes;
pub mod loop_controls;
mod reach;
pub mod thunks;
