//! A compiler from LLVM IR to SPIR-V.
