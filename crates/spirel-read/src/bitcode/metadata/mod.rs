//! Metadata, decoded on demand.
//!
//! Asking for an entry reserves its node, and puts the entry on a list to be decoded; decoding it
//! asks for the entries that it refers to. What nothing asks for is never decoded.

mod debug;
mod directory;
mod layouts;

use std::sync::atomic::Ordering::Relaxed;

use spirel_ir::metadata::Field;
use spirel_ir::*;

pub use self::directory::Directory;
use self::directory::Entry;
use super::codes::metadata as code;
use super::constants::{Slot, constant};
use super::module::Tables;
use super::record::{Operands, Record, collect, missing};
use super::{Result, malformed, require};
use crate::Detail;

pub type Attachments = Vec<(MdKind, Md)>;
type Named = Vec<(Name, Box<[Md]>)>;

/// One thread's view of the entries: those of the module, and after them those of one function.
pub struct Resolver<'a> {
    pub module: &'a Module,
    pub tables: &'a Tables,
    pub detail: Detail,
    shared: Option<&'a Directory<'a>>,
    shared_count: usize,
    local: Option<Directory<'a>>,
    /// The numbers of the entries that are still to be decoded. The module's wait until all bodies
    /// are read, so that a fault in one is not laid at whichever function asked first.
    shared_waiting: Vec<u32>,
    local_waiting: Vec<u32>,
    record: Record,
    inspected: Record,
    fields: Vec<Field>,
}

impl<'a> Resolver<'a> {
    pub fn new(
        module: &'a Module,
        tables: &'a Tables,
        shared: Option<&'a Directory<'a>>,
        detail: Detail,
    ) -> Self {
        let shared_count = shared.map_or(0, |shared| shared.nodes.len());
        let (shared_waiting, local_waiting, record, inspected, fields) = Default::default();
        Self {
            module,
            tables,
            detail,
            shared,
            shared_count,
            local: None,
            shared_waiting,
            local_waiting,
            record,
            inspected,
            fields,
        }
    }

    pub fn start_function(&mut self, local: Directory<'a>) -> Result<()> {
        require(self.local.replace(local).is_none(), "there are two blocks of metadata")
    }

    /// Decodes what has been asked for of the function's entries, and forgets them.
    pub fn finish_function(&mut self, slots: &[Slot]) -> Result<()> {
        while let Some(number) = self.local_waiting.pop() {
            self.define(number.into(), slots)?;
        }
        self.local = None;
        Ok(())
    }

    /// Takes over the entries of the module that `other` has asked for.
    pub fn adopt(&mut self, other: Self) {
        self.shared_waiting.extend(other.shared_waiting);
    }

    /// Decodes what is wanted of the module's entries. Gives the named nodes, and adds to `attached`
    /// what variables and declarations have.
    pub fn finish_module(
        mut self,
        slots: &[Slot],
        attached: &mut Vec<(Global, Attachments)>,
    ) -> Result<Named> {
        let (mut named, mut record, mut name) = (Named::new(), Record::default(), Name::new());
        let Some(directory) = self.shared else { return Ok(named) };
        for &start in &directory.roots {
            let code = directory.stream.record_at(start..usize::MAX, &mut record)?;
            let mut operands = record.operands();
            match code {
                code::NAME => name = operands.text(),
                code::NAMED => {
                    require(!name.is_empty(), "named metadata has no name")?;
                    let nodes = collect(operands.0.iter().map(|&number| self.node(number)))?;
                    let kept = nodes.into_iter().filter(|&node| node != Md::NULL);
                    named.push((std::mem::take(&mut name), kept.collect()));
                }
                _ => {
                    let global = self.module.as_global(constant(slots, operands.number()?)?);
                    let global =
                        global.ok_or_else(|| malformed("metadata is attached to a constant"))?;
                    let mut attachments = Vec::new();
                    self.attachments(operands, |kind, node| attachments.push((kind, node)))?;
                    attached.push((global, attachments));
                }
            }
        }
        self.shared_waiting.sort_unstable();
        while let Some(number) = self.shared_waiting.pop() {
            self.define(number.into(), slots)?;
        }
        Ok(named)
    }

    /// The block that has the entry `number`, and the entry's index in it.
    #[inline(always)]
    fn locate(&self, number: u64) -> Result<(&Directory<'a>, usize)> {
        let (directory, index) = match (number as usize).checked_sub(self.shared_count) {
            None => (self.shared, number as usize),
            Some(index) => (self.local.as_ref(), index),
        };
        match directory {
            Some(directory) if index < directory.nodes.len() => Ok((directory, index)),
            _ => Err(missing("metadata node", number)),
        }
    }

    /// The node for the entry `number`; null if that is left out.
    #[inline(always)]
    pub fn node(&mut self, number: u64) -> Result<Md> {
        let (directory, index) = self.locate(number)?;
        match directory.nodes[index].load(Relaxed) {
            0 => self.reserve(number),
            node => Ok(Md::from_u32(node)),
        }
    }

    /// Like [`Self::node`], where operands count from one and zero means null.
    #[inline(always)]
    pub fn optional(&mut self, operand: u64) -> Result<Md> {
        operand.checked_sub(1).map_or(Ok(Md::NULL), |number| self.node(number))
    }

    #[inline(never)]
    fn reserve(&mut self, number: u64) -> Result<Md> {
        let (directory, index) = self.locate(number)?;
        let (node, is_complete) = match directory.entry(index) {
            Entry::String(text) => {
                (self.module.metadata.add(Node::String(Name::copy_from_slice(text))), true)
            }
            Entry::Record(bits) => {
                let layout = layouts::of(directory.stream.code_at(bits.start)?);
                if layout.is_some_and(|layout| !self.detail.keeps_node(layout.kind)) {
                    return Ok(Md::NULL);
                }
                (self.module.metadata.reserve(), false)
            }
        };
        if let Err(other) =
            directory.nodes[index].compare_exchange(0, node.as_u32(), Relaxed, Relaxed)
        {
            return Ok(Md::from_u32(other));
        }
        if !is_complete {
            let is_shared = (number as usize) < self.shared_count;
            let waiting =
                if is_shared { &mut self.shared_waiting } else { &mut self.local_waiting };
            waiting.push(number as u32);
        }
        Ok(node)
    }

    /// Gives `attach` each pair of a kind and a node in `operands`, unless either is left out.
    #[inline(always)]
    pub fn attachments(
        &mut self,
        mut operands: Operands,
        mut attach: impl FnMut(MdKind, Md),
    ) -> Result<()> {
        while !operands.is_empty() {
            let [kind, number] = operands.numbers()?;
            if let Some(&Some(kind)) = self.tables.kinds.get(kind as usize) {
                match self.node(number)? {
                    Md::NULL => {}
                    node => attach(kind, node),
                }
            }
        }
        Ok(())
    }

    /// Decodes the entry `number` into `record`, if it is a record of up to `limit` bits.
    fn decode(&self, number: u64, limit: usize, record: &mut Record) -> Result<Option<u32>> {
        let (directory, index) = self.locate(number)?;
        let Entry::Record(bits) = directory.entry(index) else { return Ok(None) };
        let end = bits.end.min(bits.start.saturating_add(limit));
        directory.stream.record_at(bits.start..end, record).map(Some)
    }

    /// The code and the operands of an entry that makes no node, and is decoded at each use.
    pub fn inspect(&mut self, number: u64) -> Result<(Option<u32>, Operands<'_>)> {
        /// Far more bits than a location, a value or a list of values ever takes.
        const LIMIT: usize = 4096;
        let mut record = std::mem::take(&mut self.inspected);
        let code = self.decode(number, LIMIT, &mut record)?;
        self.inspected = record;
        Ok((code, self.inspected.operands()))
    }

    fn define(&mut self, number: u64, slots: &[Slot]) -> Result<()> {
        let mut record = std::mem::take(&mut self.record);
        if let Some(code) = self.decode(number, usize::MAX, &mut record)? {
            let node = self.build(code, record.operands(), slots)?;
            self.module.metadata.define(self.node(number)?, node);
        }
        self.record = record;
        Ok(())
    }

    fn build(&mut self, code: u32, mut operands: Operands, slots: &[Slot]) -> Result<Node> {
        Ok(match code {
            code::VALUE => Node::Const(constant(slots, operands.numbers::<2>()?[1])?),
            code::TUPLE | code::DISTINCT_TUPLE => {
                self.tuple(code == code::DISTINCT_TUPLE, operands)?
            }
            code::EXPRESSION => Node::Expression(operands.number().map(|_| operands.0.into())?),
            code::ARGUMENT_LIST => {
                return Err(malformed("a list of values is used outside a debug record"));
            }
            // Only debug information has gained kinds of nodes, and code means the same without it.
            _ => layouts::of(code)
                .map_or(Ok(Node::Null), |layout| self.debug_node(layout, operands, slots))?,
        })
    }

    fn tuple(&mut self, distinct: bool, operands: Operands) -> Result<Node> {
        let operands = collect(operands.0.iter().map(|&operand| self.optional(operand)))?;
        Ok(Node::Tuple { distinct, operands })
    }
}
