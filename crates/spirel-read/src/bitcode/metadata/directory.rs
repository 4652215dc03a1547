//! Finds where each string and node of a metadata block is, without building any.

use std::ops::Range;
use std::sync::atomic::AtomicU32;

use crate::bitcode::codes::metadata as code;
use crate::bitcode::cursor::Cursor;
use crate::bitcode::record::Record;
use crate::bitcode::stream::Stream;
use crate::bitcode::{Result, malformed, require};

/// The entries of one block: its strings, and then its other records.
pub struct Directory<'a> {
    pub stream: Stream<'a>,
    characters: &'a [u8],
    /// Where each string starts in `characters`, and where the last one ends.
    string_bounds: Vec<u32>,
    /// The bit at which each record starts.
    starts: Vec<usize>,
    /// The same for the records that name or attach entries, and are none themselves.
    pub roots: Vec<usize>,
    /// The node that each entry has become, or zero.
    pub nodes: Box<[AtomicU32]>,
}

pub enum Entry<'a> {
    String(&'a [u8]),
    /// The bits that a record starts at and cannot go beyond.
    Record(Range<usize>),
}

impl<'a> Directory<'a> {
    pub fn read(stream: Stream<'a>, record: &mut Record) -> Result<Self> {
        let (string_bounds, starts, roots) = Default::default();
        let mut directory =
            Self { stream, characters: &[], string_bounds, starts, roots, nodes: Box::default() };
        let mut index_base = 0;
        while let Some(code) = directory.stream.next_record(record)? {
            match code {
                code::STRINGS => directory.read_strings(record)?,
                code::INDEX_OFFSET => {
                    // The writer has listed the positions of the records that this leaps over.
                    let [low, high] = record.operands().numbers()?;
                    index_base = directory.stream.position();
                    directory.stream.skip(high << 32 | low)?;
                }
                code::INDEX => directory.read_index(index_base, record)?,
                code::NAME | code::NAMED | code::GLOBAL_ATTACHMENT => {
                    directory.roots.push(record.start)
                }
                code::KIND => {}
                _ => directory.starts.push(record.start),
            }
        }
        let count = directory.string_count() + directory.starts.len();
        directory.nodes = std::iter::repeat_with(AtomicU32::default).take(count).collect();
        Ok(directory)
    }

    fn string_count(&self) -> usize {
        self.string_bounds.len().saturating_sub(1)
    }

    /// The blob has all the lengths, and then all the characters.
    fn read_strings(&mut self, record: &Record) -> Result<()> {
        const FAULT: &str = "the metadata strings do not fit their record";
        require(
            self.string_bounds.is_empty() && self.starts.is_empty(),
            "the metadata strings do not come first",
        )?;
        let [count, offset] = record.operands().numbers()?;
        let parts = self.stream.blob(record).split_at_checked(offset as usize);
        let (lengths, characters) = parts.ok_or_else(|| malformed(FAULT))?;
        require(count <= lengths.len() as u64 * 8 / 6, FAULT)?;
        let mut cursor = Cursor::new(lengths, 0);
        let mut end = 0u64;
        let ends = (0..count).map(|_| {
            end = end.saturating_add(cursor.operand());
            end as u32
        });
        self.string_bounds = std::iter::once(0).chain(ends).collect();
        self.characters = characters;
        require(end <= (characters.len() as u64).min(u32::MAX.into()), FAULT)
    }

    fn read_index(&mut self, base: usize, record: &Record) -> Result<()> {
        let mut position = base;
        self.starts.extend(record.operands().0.iter().map(|&step| {
            position = position.saturating_add(step as usize);
            position
        }));
        // Records that overlap would be decoded over and over.
        let is_ordered = self.starts.is_sorted_by(|earlier, later| earlier < later);
        let is_only_index = self.starts.len() == record.operands().0.len();
        require(
            is_only_index && is_ordered && position <= record.start,
            "the metadata index is out of order",
        )
    }

    /// `index` is within [`Self::nodes`].
    #[inline]
    pub fn entry(&self, index: usize) -> Entry<'a> {
        match index.checked_sub(self.string_count()) {
            None => {
                let bounds = &self.string_bounds;
                Entry::String(&self.characters[bounds[index] as usize..bounds[index + 1] as usize])
            }
            Some(index) => Entry::Record(
                self.starts[index]..self.starts.get(index + 1).copied().unwrap_or(usize::MAX),
            ),
        }
    }
}
