//! A compiler from LLVM IR to SPIR-V, with no LLVM inside.
//!
//! ```
//! let source = r#"
//!     target triple = "spirv64"
//!     define spir_kernel void @answer(ptr addrspace(1) %out) {
//!       store i32 42, ptr addrspace(1) %out
//!       ret void
//!     }"#;
//! let words = spirel::compile(source.as_bytes(), &spirel::Options::default())?;
//! assert!(spirel::disassemble(&words)?.contains("OpEntryPoint Kernel"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No function here prints, exits or keeps state, and the same input gives the same output at any
//! number of threads.

mod builtins;
mod call_graph;
mod diagnostic;
mod extensions;
mod fault;
mod legalize;
mod locate;
mod lower;
mod options;
mod pipeline;
mod pointee;
mod report;
mod shader;
mod target;

pub use diagnostic::{Diagnostic, Error, ErrorKind, Location, SourcePosition};
pub use extensions::apply_extension_list;
pub use options::{Compatibility, Contraction, DebugInfo, Environment, Options, VersionChoice};
use pipeline::Compilation;
pub use report::{Report, Requirement};
pub use spirel_spv::{DisassemblyError, Extension, Extensions, Version, disassemble};

/// Compiles LLVM IR, as text or as bitcode, to the words of a SPIR-V module.
pub fn compile(input: &[u8], options: &Options) -> Result<Vec<u32>, Error> {
    Ok(Compilation::new(input, options).compile()?.words)
}

/// Like [`compile`], and tells what the module needs and where the time went.
pub fn compile_with_report(input: &[u8], options: &Options) -> Result<Report, Error> {
    let mut compilation = Compilation::new(input, options);
    let binary = compilation.compile()?;
    Ok(compilation.report(binary))
}

/// The module as it was read and verified, in the text of the newest LLVM.
pub fn print_llvm(input: &[u8], options: &Options) -> Result<String, Error> {
    Compilation::new(input, options).print(false)
}

/// Like [`print_llvm`], once the module has only what the target has.
pub fn print_legalized_llvm(input: &[u8], options: &Options) -> Result<String, Error> {
    Compilation::new(input, options).print(true)
}
