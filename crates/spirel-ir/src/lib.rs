//! LLVM IR as data.
//!
//! A [`Program`] is a [`Module`] of shared tables (types, constants, globals, attributes and
//! metadata) and one [`Body`] for each function that is defined. Everything is a 32-bit index into
//! a flat table. The shared tables only grow, and do so through `&Module`, so that bodies can be
//! read, rewritten and lowered on several threads. Their indices then depend on timing: never let
//! one decide the order of any output.
//!
//! There are no use lists. A pass builds a new body from the old one with a [`Rewriter`].

#[macro_use]
mod keywords;

mod address;
mod attributes;
mod body;
mod builder;
mod cfg;
mod constants;
mod dominators;
mod global;
mod handles;
mod hash_index;
mod instruction;
mod intrinsic;
pub mod jobs;
mod layout;
pub mod limits;
mod list;
pub mod metadata;
mod module;
mod operators;
pub mod print;
mod rewriter;
pub mod syntax;
mod table;
mod threads;
mod types;
mod value;
pub mod verify;

pub use address::*;
pub use attributes::*;
pub use body::*;
pub use builder::*;
pub use cfg::Cfg;
pub use constants::*;
pub use cranelift_entity::packed_option::PackedOption;
pub use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
pub use dominators::Dominators;
pub use global::*;
pub use hash_index::{HashIndex, SerialHash};
pub use instruction::*;
pub use intrinsic::*;
pub use layout::*;
pub use list::{List, OpenList};
pub use metadata::{Md, MdKind, Node};
pub use module::*;
pub use operators::*;
pub use rewriter::*;
pub use table::Table;
pub use threads::Threads;
pub use types::*;
pub use value::*;

/// A name or string from the input: any bytes, and a cheap slice of the table it came from.
pub type Name = bytes::Bytes;
