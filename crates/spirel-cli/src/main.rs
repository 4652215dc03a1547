//! The `spirel` program.

fn main() {}
