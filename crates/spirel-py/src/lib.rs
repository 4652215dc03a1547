//! `spirel._native`. Its types are in `python/spirel/_native.pyi`, and docs/python.md is its manual.

#[cfg(panic = "abort")]
compile_error!("a panic would abort the interpreter; build this module with `panic = \"unwind\"`");

mod calls;
mod options;
mod records;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::calls::{
        compile, compile_with_report, disassemble, print_legalized_llvm, print_llvm, run_command,
    };
    #[pymodule_export]
    use crate::options::Options;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
