//! Reading the input and writing the output. `-` is standard input or output.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Keeps apart the files that several threads are writing.
static DRAFTS: AtomicUsize = AtomicUsize::new(0);

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// `input` with another extension, or standard output for standard input.
pub fn beside(input: &Path, extension: &str) -> PathBuf {
    if is_standard(input) { input.into() } else { input.with_extension(extension) }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !is_standard(path) {
        return fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file is replaced whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_standard(path) {
        let mut stdout = io::stdout().lock();
        return stdout.write_all(bytes).and_then(|()| stdout.flush());
    }
    // A device, pipe or link must stay what it is.
    if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let draft = path.with_file_name(format!(
        ".spirel-{}-{}",
        std::process::id(),
        DRAFTS.fetch_add(1, Ordering::Relaxed)
    ));
    // Renaming over a file makes ext4 write the new one to disk at once, which outlasts a compile.
    let replace = |()| {
        _ = fs::remove_file(path);
        fs::rename(&draft, path)
    };
    fs::write(&draft, bytes).and_then(replace).inspect_err(|_| _ = fs::remove_file(&draft))
}
