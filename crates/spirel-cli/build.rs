//! Links the optimized program for a quick start, where the linker allows it. Most compiles take
//! about a millisecond, and loading shared libraries would add a third to that.
//!
//! Cargo cannot give `+crt-static` to one program alone. So the linker is shown, under the names of
//! the shared libraries that Rust asks for, scripts that lead to their archives.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const LIBRARIES: [&str; 7] = ["c", "m", "dl", "rt", "util", "pthread", "gcc_s"];
const ARCHIVES: &str =
    "GROUP(-l:libc.a -l:libm.a -l:libpthread.a -l:libdl.a -l:libgcc_eh.a -l:libgcc.a)";

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Whether an empty program links with these arguments, and then runs.
fn works(arguments: &[String], folder: &Path) -> io::Result<bool> {
    let (source, program) = (folder.join("empty.rs"), folder.join("empty"));
    fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).arg("-o").arg(&program);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Ok(rustc.status()?.success() && Command::new(program).status().is_ok_and(|ran| ran.success()))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=layout.ld");
    let is_native_glibc =
        variable("TARGET") == variable("HOST") && variable("TARGET").ends_with("-linux-gnu");
    if !is_native_glibc || variable("PROFILE") != "release" {
        return Ok(());
    }
    let scripts = PathBuf::from(variable("OUT_DIR"));
    for library in LIBRARIES {
        fs::write(scripts.join(format!("lib{library}.so")), ARCHIVES)?;
    }
    let statically = [format!("-L{}", scripts.display()), "-static".into(), "-no-pie".into()];
    let in_order = [format!("-T{}/layout.ld", variable("CARGO_MANIFEST_DIR"))];
    for arguments in [&statically[..], &in_order] {
        if works(arguments, &scripts)? {
            arguments.iter().for_each(|each| println!("cargo::rustc-link-arg-bins={each}"));
        }
    }
    Ok(())
}
