//! Reading the input and writing the output. `-` is standard input or output.

use std::fs::{self, File, Metadata};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::replace::replace;

/// Linux follows no more links than this.
const MAX_LINKS: usize = 40;

/// What a job has made.
pub enum Output {
    Binary(Vec<u32>),
    Text(String),
}

impl Output {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Binary(words) => bytemuck::cast_slice(words),
            Self::Text(text) => text.as_bytes(),
        }
    }

    /// A terminal would obey the control characters in a name.
    fn send(&self, mut stream: impl Write + IsTerminal) -> io::Result<()> {
        match (self, stream.is_terminal()) {
            (_, false) => stream.write_all(self.bytes())?,
            (Self::Text(text), true) => (text.split_terminator('\n'))
                .try_for_each(|line| writeln!(stream, "{}", spirel::printable(line)))?,
            (Self::Binary(_), true) => {
                return Err(io::Error::other("a terminal cannot show a binary; give `-o FILE`"));
            }
        }
        stream.flush()
    }
}

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// `input` with another extension, or standard output for standard input.
pub fn beside(input: &Path, extension: &str) -> PathBuf {
    if is_standard(input) { input.into() } else { input.with_extension(extension) }
}

/// Whether two paths are spellings of one.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().ok();
    // Resolving takes several system calls, and the sizes nearly always differ.
    !is_standard(one)
        && size(one).is_some_and(|bytes| Some(bytes) == size(other))
        && resolved(one).is_some_and(|one| Some(one) == resolved(other))
}

/// `None` unless it is a regular file.
pub fn size(path: &Path) -> Option<usize> {
    path.metadata().ok().filter(Metadata::is_file)?.len().try_into().ok()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough for the compiler to refuse an endless stream.
    let most = spirel::MAX_INPUT_BYTES + 1;
    if is_standard(path) {
        io::stdin().take(most).read_to_end(&mut bytes)?;
        return Ok(bytes);
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length >= most {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, "it has 4 GiB or more"));
    }
    bytes.try_reserve_exact(length as usize)?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file is replaced whole or not at all. A link, device or pipe stays what it is.
pub fn write(path: &Path, output: &Output) -> io::Result<()> {
    // Standard output may be a socket, which cannot be opened by that name.
    if is_standard(path) || path == Path::new("/dev/stdout") {
        return output.send(io::stdout().lock());
    }
    match follow_links(path)? {
        (path, Some(found)) if !found.is_file() => {
            output.send(File::options().append(true).open(path)?)
        }
        (path, old) => replace(&path, old.as_ref(), output.bytes()),
    }
}

/// The path that `path` leads to, and what is there now.
fn follow_links(path: &Path) -> io::Result<(PathBuf, Option<Metadata>)> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() && !is_open_descriptor(&path) => {
                path = path.with_file_name(fs::read_link(&path)?);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok((path, None)),
            found => return Ok((path, Some(found?))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whoever holds the descriptor behind a link such as `/dev/fd/3` would not see a new file.
fn is_open_descriptor(link: &Path) -> bool {
    link.with_file_name(".").canonicalize().is_ok_and(|folder| folder.starts_with("/proc"))
}
