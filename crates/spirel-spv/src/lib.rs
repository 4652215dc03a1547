//! SPIR-V alone: its grammar as data, a module builder, and a disassembler.
//!
//! A [`ModuleBuilder`] holds what the whole module shares, and each [`Code`] holds the functions
//! of one job. Ids are symbolic until [`ModuleBuilder::finish`] numbers them, lays the sections
//! out, and derives the capabilities, extensions, version and entry-point interfaces.
//!
//! ```
//! use spirel_spv::*;
//!
//! let module = ModuleBuilder::new();
//! let origin = Origin(0);
//! module.emit(Op::MemoryModel, &words![AddressingModel::Physical64, MemoryModel::OpenCL], origin);
//! let void = module.intern(Op::TypeVoid, None, &[], origin);
//! let signature = module.intern(Op::TypeFunction, None, &words![void], origin);
//! let kernel = module.reserve();
//! module.entry_point(ExecutionModel::Kernel, kernel, b"nothing", origin);
//!
//! let mut code = Code::new();
//! code.begin_function(kernel, FunctionKind::Root, 0);
//! code.value_as(kernel, Op::Function, void, words![FunctionControl::None, signature]);
//! let entry = code.fresh();
//! code.emit(Op::Label, words![entry]);
//! code.emit(Op::Return, []);
//! code.emit(Op::FunctionEnd, []);
//! code.end_function();
//!
//! let binary = module.finish(vec![code], &Settings::new(Environment::Kernel))?;
//! assert!(disassemble(&binary.words)?.contains("OpCapability Addresses"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod code;
mod decode;
mod disassemble;
mod error;
mod finish;
mod grammar;
pub mod limits;
mod numbering;
mod records;
mod requirements;
mod settings;
mod word;

pub use builder::{ModuleBuilder, Share};
pub use code::{Code, FunctionKind, Position};
pub use decode::Malformed;
pub use disassemble::{DisassemblyError, disassemble};
pub use error::{Error, ErrorKind, Origin};
pub use finish::Binary;
pub use grammar::*;
pub use limits::{MAX_ID_BOUND, MAX_INSTRUCTION_WORDS};
pub use requirements::{Construct, Requirement, Requirements};
pub use settings::{Environment, Settings};
pub use word::{Id, IdRange, Word, string_text, string_words};
