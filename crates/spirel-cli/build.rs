//! Links the optimized program statically where glibc allows it. Most compiles take about a
//! millisecond, and loading shared libraries would add a third to that.
//!
//! Cargo cannot give `+crt-static` to one program alone. So the linker is shown, under the names of
//! the shared libraries that Rust asks for, scripts that lead to their archives.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const LIBRARIES: [&str; 7] = ["c", "m", "dl", "rt", "util", "pthread", "gcc_s"];
const ARCHIVES: &str =
    "GROUP(-l:libc.a -l:libm.a -l:libpthread.a -l:libdl.a -l:libgcc_eh.a -l:libgcc.a)";

fn has_archive(name: &str) -> bool {
    let found = Command::new("cc").arg(format!("-print-file-name={name}")).output();
    found.is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_absolute())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    let is_native_glibc =
        variable("TARGET") == variable("HOST") && variable("TARGET").ends_with("-linux-gnu");
    if !is_native_glibc
        || variable("PROFILE") != "release"
        || !["libc.a", "libgcc_eh.a"].into_iter().all(has_archive)
    {
        return Ok(());
    }
    let scripts = PathBuf::from(variable("OUT_DIR"));
    for library in LIBRARIES {
        fs::write(scripts.join(format!("lib{library}.so")), ARCHIVES)?;
    }
    for argument in [&format!("-L{}", scripts.display()), "-static", "-no-pie"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}
