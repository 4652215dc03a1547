//! Runs the tests of `spirel-tests` on the program that Cargo has just built.

use std::process::ExitCode;

fn main() -> anyhow::Result<ExitCode> {
    spirel_tests::main(env!("CARGO_BIN_EXE_spirel").as_ref())
}
