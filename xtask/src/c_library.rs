//! Builds the C library, installs it under a prefix, and builds programs against it there.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use anyhow::{Context, Result};

use crate::tools::Tool;
use crate::{Profile, output, workspace_root};

/// The name that linkers look for. Installed, it is a link to [`SONAME`].
const LINKER_NAME: &str = "libspirel.so";
/// The name that programs ask for as they start, which `spirel-c/build.rs` puts in the library.
pub const SONAME: &str = concat!("libspirel.so.", env!("CARGO_PKG_VERSION_MAJOR"));

/// Writes `include/spirel.h`, the shared and the static library in `lib`, and `lib/pkgconfig/spirel.pc`.
pub fn install(prefix: &Path, profile: Profile) -> Result<()> {
    let [include, lib, pkgconfig] =
        ["include", "lib", "lib/pkgconfig"].map(|name| prefix.join(name));
    let header = workspace_root().join("crates/spirel-c/include/spirel.h");
    let libraries = crate::build(&["--package=spirel-c"], profile)?;
    for (file, folder) in libraries.iter().map(|file| (file, &lib)).chain([(&header, &include)]) {
        copy_into(file, folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    }
    fs::create_dir_all(&pkgconfig)?;
    Ok(fs::write(pkgconfig.join("spirel.pc"), pkg_config_file()?)?)
}

/// A command that compiles `source` against the shared library in `prefix`, once it has `-o`.
pub fn compiler(prefix: &Path, source: &Path) -> Result<Command> {
    let mut cc = Command::new("cc");
    cc.args(["-O2", "-Wall", "-Wextra", "-Werror", "-pthread"]).arg(source);
    cc.args(pkg_config(prefix, &["--cflags", "--libs"])?);
    cc.arg(format!("-Wl,-rpath,{}", prefix.join("lib").display()));
    Ok(cc)
}

/// The flags that pkg-config gives for the library in `prefix`.
pub fn pkg_config(prefix: &Path, options: &[&str]) -> Result<Vec<String>> {
    let mut command = Tool::PkgConfig.command("pkg-config")?;
    command.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig")).args(options).arg("spirel");
    shlex::split(&output(&mut command)?).context("pkg-config's answer has an open quote")
}

fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let name = file.file_name().unwrap_or_default();
    let copy = |draft: &Path| fs::copy(file, draft).map(drop);
    if name != LINKER_NAME {
        return replace(folder, name, copy);
    }
    replace(folder, SONAME, copy)?;
    replace(folder, name, |draft| symlink(SONAME, draft))
}

/// Makes a new file rather than change the old, which a running program may have mapped.
fn replace(
    folder: &Path,
    name: impl AsRef<Path>,
    make: impl FnMut(&Path) -> io::Result<()>,
) -> Result<()> {
    Ok(tempfile::Builder::new().make_in(folder, make)?.persist(folder.join(name))?)
}

/// Its paths are relative to itself, so the prefix can be moved.
fn pkg_config_file() -> Result<String> {
    Ok(format!(
        "prefix=${{pcfiledir}}/../..
includedir=${{prefix}}/include
libdir=${{prefix}}/lib

Name: spirel
Description: A compiler from LLVM IR to SPIR-V
Version: {}
Cflags: -I${{includedir}}
Libs: -L${{libdir}} -lspirel
Libs.private: {}
",
        env!("CARGO_PKG_VERSION"),
        system_libraries()?
    ))
}

/// What Rust's standard library needs, which is all that Spirel does.
fn system_libraries() -> Result<String> {
    let folder = tempfile::tempdir()?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--crate-type=staticlib", "--print=native-static-libs=libraries", "-"]);
    output(rustc.stdin(Stdio::null()).current_dir(&folder))?;
    Ok(fs::read_to_string(folder.path().join("libraries"))?)
}
