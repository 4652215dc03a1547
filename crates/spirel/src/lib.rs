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

#![deny(missing_docs)]

mod builtins;
mod call_graph;
mod demangle;
mod diagnostic;
mod extensions;
mod fault;
mod legalize;
mod limits;
mod locate;
mod lower;
mod options;
mod pipeline;
mod pointee;
mod render;
mod report;
mod settings;
mod shader;
mod spelling;
mod target;

pub use diagnostic::{Diagnostic, Error, ErrorKind, Location, SourcePosition};
pub use extensions::apply_extension_list;
pub use options::{Compatibility, Contraction, DebugInfo, Environment, Options, VersionChoice};
use pipeline::Compilation;
pub use render::printable;
pub use report::{Report, Requirement};
pub use spirel_ir::limits::MAX_INPUT_BYTES;
pub use spirel_spv::{
    DisassemblyError, Extension, Extensions, ParseVersionError, Version, disassemble,
};

/// The bytes of free stack that are enough for any call here: twice what the most deeply nested
/// inputs take, which is more without optimization.
pub const STACK_SIZE: usize = if cfg!(debug_assertions) { 4 << 20 } else { 1 << 20 };

/// Compiles LLVM IR, as text or as bitcode, to the words of a SPIR-V module.
///
/// ```
/// let input = b"define fp128 @wide(fp128 %x) { ret fp128 %x }";
/// let error = spirel::compile(input, &spirel::Options::default()).unwrap_err();
/// assert_eq!(error.diagnostics[0].kind, spirel::ErrorKind::Unsupported);
/// assert_eq!(error.diagnostics[0].location.symbol.as_deref(), Some("wide"));
/// ```
pub fn compile(input: &[u8], options: &Options) -> Result<Vec<u32>, Error> {
    Ok(Compilation::new(input, options).compile()?.words)
}

/// Like [`compile`], and tells what the module needs and where the time went.
///
/// ```
/// let input = b"define double @same(double %x) { ret double %x }";
/// let report = spirel::compile_with_report(input, &spirel::Options::default())?;
/// assert!(report.requirements.iter().any(|each| each.need == "capability Float64"));
/// # Ok::<(), spirel::Error>(())
/// ```
pub fn compile_with_report(input: &[u8], options: &Options) -> Result<Report, Error> {
    let mut compilation = Compilation::new(input, options);
    let binary = compilation.compile()?;
    Ok(compilation.report(binary))
}

/// The module as it was read and verified, in the text of the newest LLVM.
///
/// ```
/// let text = spirel::print_llvm(b"@g = global i8 u0x10", &spirel::Options::default())?;
/// assert!(text.contains("@g = global i8 16"));
/// # Ok::<(), spirel::Error>(())
/// ```
pub fn print_llvm(input: &[u8], options: &Options) -> Result<String, Error> {
    Compilation::new(input, options).print(false)
}

/// Like [`print_llvm`], once the module has only what the target has. This is for people to
/// read, and may change in any release.
pub fn print_legalized_llvm(input: &[u8], options: &Options) -> Result<String, Error> {
    Compilation::new(input, options).print(true)
}
