//! SPIR-V alone.
