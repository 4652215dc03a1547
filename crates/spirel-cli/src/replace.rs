//! Gives a file new contents, so that its name always leads to the old ones or to all of the new.
//!
//! The contents go to a draft beside the file, which then takes its place. Nothing waits for the
//! disk, since that would take many times as long as a compile.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempPath;

use crate::interrupts;

/// `old` describes the file that is at `path` now.
pub fn replace(path: &Path, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<()> {
    interrupts::postponed(|| {
        // Dropping a draft removes it.
        let (mut file, draft) = tempfile::Builder::new()
            .prefix(".spirel-")
            .make_in(path.with_file_name("."), |draft| create(draft, old))?
            .into_parts();
        file.write_all(bytes)?;
        drop(file);
        if old.is_some() && exchange(&draft, path) { Ok(()) } else { Ok(draft.persist(path)?) }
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
fn exchange(draft: &TempPath, path: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    renameat_with(CWD, &**draft, CWD, path, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn exchange(_: &TempPath, _: &Path) -> bool {
    false
}
