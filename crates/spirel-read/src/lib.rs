//! Readers for LLVM IR.
