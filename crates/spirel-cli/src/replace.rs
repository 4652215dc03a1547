//! Gives a file new contents, so that its name always leads to the old ones or to all of the new.
//!
//! The contents go to a draft beside the file, which then takes its place. Nothing waits for the
//! disk, since that would take many times as long as a compile.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use crate::interrupts;

/// `old` describes the file that is at `path` now.
pub fn replace(path: &Path, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<()> {
    // The `tempfile` crate would make this path absolute, and so fail under a folder that the user
    // cannot search. A process id would not do for the name, since containers share folders.
    let draft = path.with_file_name(format!(".spirel-{:x}", RandomState::new().hash_one(())));
    interrupts::postponed(|| {
        let written = create(&draft, old)?.write_all(bytes);
        let placed = written.and_then(|()| match old.is_some() && exchange(&draft, path) {
            true => fs::remove_file(&draft),
            false => fs::rename(&draft, path),
        });
        placed.inspect_err(|_| _ = fs::remove_file(&draft))
    })
}

/// A private file stays private.
#[cfg(unix)]
fn create(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
    let mode = old.map_or(0o666, |old| old.mode() & 0o777);
    File::options().write(true).create_new(true).mode(mode).open(path)
}

#[cfg(not(unix))]
fn create(path: &Path, _: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}

/// Renaming over a file makes ext4 write the new one to disk at once. Swapping the two does not.
#[cfg(target_os = "linux")]
fn exchange(draft: &Path, path: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    renameat_with(CWD, draft, CWD, path, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn exchange(_: &Path, _: &Path) -> bool {
    false
}
