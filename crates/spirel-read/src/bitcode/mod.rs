//! The reader for bitcode.
//!
//! [`stream`] undoes the container format. [`module`] walks the module's block, which fills the
//! shared tables and finds the function bodies; [`body`] then decodes each of those as a job of its
//! own. [`metadata`] is decoded only as far as something that is kept refers to it.

mod abbreviation;
mod attributes;
mod body;
mod codes;
mod constants;
mod cursor;
mod globals;
mod metadata;
mod module;
mod operators;
mod record;
mod stream;
mod types;

use spirel_ir::{Name, Program, little_endian};

use self::codes::{block, identification};
use self::record::Record;
use self::stream::{Container, Span};
use crate::{Error, Options};

/// A boxed error keeps the results on the usual path small.
type Result<T> = std::result::Result<T, Box<Error>>;

const MAGIC: &[u8] = b"BC\xc0\xde";
const WRAPPER_MAGIC: &[u8] = b"\xde\xc0\x17\x0b";

/// How every message about something that a newer LLVM may have added begins.
const UNKNOWN: &str = "unknown ";

pub fn is_bitcode(input: &[u8]) -> bool {
    input.starts_with(MAGIC) || input.starts_with(WRAPPER_MAGIC)
}

/// Reads the first module of a bitcode file.
pub fn read(input: &[u8], options: &Options) -> std::result::Result<Program, Error> {
    let mut producer = None;
    read_file(input, options, &mut producer).map_err(|mut error| {
        if error.message.starts_with(UNKNOWN) {
            let producer =
                producer.as_deref().map_or("an unnamed producer".into(), String::from_utf8_lossy);
            error.message += &format!(" in bitcode from {producer}; LLVM 15 to 23 are supported");
        }
        *error
    })
}

fn read_file(input: &[u8], options: &Options, producer: &mut Option<Vec<u8>>) -> Result<Program> {
    let bytes = unwrap(input).filter(|bytes| bytes.starts_with(MAGIC));
    let bytes = bytes.ok_or_else(|| malformed("there is no stream where the header says"))?;
    let container = Container::new(bytes);
    let mut record = Record::default();
    let mut module = None;
    for span in container.blocks() {
        let span = span?;
        match (span.id, module) {
            (block::IDENTIFICATION, None) => identify(&container, span, &mut record, producer)?,
            (block::MODULE, None) => module = Some(span),
            (block::STRING_TABLE, Some(module)) => {
                let mut stream = container.open_outermost(span);
                stream.next_record(&mut record)?;
                let names = Name::copy_from_slice(stream.blob(&record));
                return module::read(container, module, names, Allowance(bytes.len() * 8), options);
            }
            _ => {}
        }
    }
    Err(malformed("there is no module with a string table"))
}

/// The stream itself. Apple's targets put a header before it, which gives its offset and size.
fn unwrap(input: &[u8]) -> Option<&[u8]> {
    if !input.starts_with(WRAPPER_MAGIC) {
        return Some(input);
    }
    let word =
        |index: usize| input.chunks_exact(4).nth(index).map(|word| little_endian(word) as usize);
    input.get(word(2)?..)?.get(..word(3)?)
}

fn identify(
    container: &Container,
    span: Span,
    record: &mut Record,
    producer: &mut Option<Vec<u8>>,
) -> Result<()> {
    let mut stream = container.open_outermost(span);
    while let Some(code) = stream.next_record(record)? {
        match (code, record.operands().optional()) {
            (identification::PRODUCER, _) => *producer = Some(record.operands().text()),
            (identification::EPOCH, epoch @ 1..) => return Err(unknown("epoch", epoch)),
            _ => {}
        }
    }
    Ok(())
}

/// A few bits can stand for many items, as when a function takes its parameters from a long
/// signature. All such items together may not outnumber the bits of the file.
struct Allowance(usize);

impl Allowance {
    fn spend(&mut self, items: usize) -> Result<()> {
        let left = self.0.checked_sub(items);
        self.0 = left.ok_or_else(|| malformed("it describes more than a file of its size can"))?;
        Ok(())
    }

    /// The entry of `table` at a number that the file chooses, with room made for it.
    fn place<'t, T: Clone + Default>(
        &mut self,
        table: &'t mut Vec<T>,
        number: u64,
    ) -> Result<&'t mut T> {
        let index = usize::try_from(number).unwrap_or(usize::MAX);
        if let Some(gap) = index.checked_sub(table.len()) {
            self.spend(gap)?;
            table.resize(index + 1, T::default());
        }
        Ok(&mut table[index])
    }
}

#[cold]
fn error(message: String) -> Box<Error> {
    Box::new(Error::new(message))
}

#[cold]
fn past_limit(message: String) -> Box<Error> {
    Box::new(Error::limit(message))
}

#[cold]
fn malformed(fault: &str) -> Box<Error> {
    error(format!("malformed bitcode: {fault}"))
}

#[cold]
fn unknown(what: &str, code: u64) -> Box<Error> {
    error(format!("{UNKNOWN}{what} {code}"))
}

#[inline(always)]
fn require(condition: bool, fault: &str) -> Result<()> {
    if condition { Ok(()) } else { Err(malformed(fault)) }
}
