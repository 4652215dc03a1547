//! Turns a builder's records and the jobs' functions into a binary.
//!
//! One walk does it, in an order that the input alone decides: kept definitions, emitted
//! instructions, entry points, root functions, and then the functions that those asked for. An id
//! takes the next number when the walk first meets it, and a definition is written then, after
//! those that it depends on. What the walk never meets is left out, with its requirements. It reads
//! only the list of what each function uses; threads then copy the words and fill in the numbers.

mod definitions;
mod functions;
mod interface;
mod sections;

use std::collections::VecDeque;
use std::iter;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use crate::records::{Instruction, Records};
use crate::requirements::Collector;
use crate::word::MAX_INDEX;
use crate::{Code, Error, ErrorKind, MAX_ID_BOUND, Op, Origin, Requirements, Settings};
use crate::{Share, StorageClass, Version, Word};
use definitions::{Open, Slot};
use interface::UseGraph;
pub(crate) use sections::MAGIC_NUMBER;
use sections::{Parts, Sections};

/// A finished module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binary {
    /// The module, from its magic number on.
    pub words: Vec<u32>,
    /// What it asks of its consumer, and why.
    pub requirements: Requirements,
}

/// The state of the walk.
struct Writer<'a> {
    records: &'a Records,
    /// By module-level id.
    slots: Vec<Slot>,
    /// Likewise. Zero until the id has a number.
    numbers: Vec<u32>,
    /// The next number to give out.
    bound: u32,
    /// The numbers of the own ids of the function being numbered.
    locals: Range<u32>,
    /// The definitions being visited, outermost first.
    open: Vec<Open<'a>>,
    /// Definitions that have a number for the sake of a forward use, and may not be written yet.
    promised: Vec<usize>,
    /// The ids of functions that have been met and not yet numbered.
    waiting_functions: VecDeque<usize>,
    uses: UseGraph,
    sections: Sections,
    collector: Collector,
    /// The instruction being put together, without its first word.
    scratch: Vec<u32>,
}

pub(crate) fn finish(
    mut records: Records,
    codes: &[Code],
    settings: &Settings,
    share: Share,
) -> Result<Binary, Error> {
    if let Some(error) = records.error.take() {
        return Err(error);
    }
    if records.definitions.len() > MAX_INDEX as usize
        || u32::try_from(records.operands.len()).is_err()
    {
        return Err(ErrorKind::TooManyIds.at(Origin::default()));
    }
    records.sort_annotations();
    records.demands.sort_unstable();

    let (walked, blank) = (OnceLock::new(), OnceLock::new());
    // Fresh memory for a large module takes as long as the walk, and needs only a guess at its size.
    let tasks: [&(dyn Fn() + Sync); 2] =
        [&|| _ = walked.set(Writer::new(&records, settings).walk(codes, settings)), &|| {
            _ = blank.set(blank_module(&records, codes))
        }];
    share_out(tasks.into_iter(), share, |task| task());
    let (parts, requirements) = walked.into_inner().expect("every task has run")?;
    Ok(Binary { words: parts.join(blank.into_inner().unwrap_or_default(), share), requirements })
}

/// Zeros for the functions, and room for about as much else as there will be.
fn blank_module(records: &Records, codes: &[Code]) -> Vec<u32> {
    let bodies: usize = codes.iter().map(|code| code.words.len()).sum();
    let annotations: usize = codes.iter().map(|code| code.annotations.len()).sum();
    let instructions = records.definitions.len() + records.annotations.len();
    let mut words =
        Vec::with_capacity(bodies + annotations + records.operands.len() + 4 * instructions + 256);
    words.resize(bodies, 0);
    words
}

/// Calls `work` on each item, on whichever thread is free.
fn share_out<T>(items: impl Iterator<Item = T> + Send, share: Share, work: impl Fn(T) + Sync) {
    let queue = Mutex::new(items);
    let take = || queue.lock().ok()?.next();
    share(&|| iter::from_fn(take).for_each(&work));
}

impl<'a> Writer<'a> {
    fn new(records: &'a Records, settings: &Settings) -> Self {
        Self {
            records,
            slots: definitions::slots(records),
            numbers: vec![0; records.definitions.len()],
            bound: 1,
            locals: 0..0,
            open: Vec::new(),
            promised: Vec::new(),
            waiting_functions: VecDeque::new(),
            uses: UseGraph::default(),
            sections: Sections::default(),
            collector: Collector::new(settings.environment),
            scratch: Vec::new(),
        }
    }

    /// Writes what is in the module whether or not a function uses it.
    fn write_roots(&mut self) -> Result<(), Error> {
        let records = self.records;
        for &id in &records.kept {
            self.number_of(id.into(), Origin::default())?;
        }
        for instruction in &records.emitted {
            self.write_instruction(None, instruction)?;
        }
        for (result_type, instruction) in &records.appended {
            let results =
                [result_type.into(), self.take_numbers(1, instruction.origin)?.start.into()];
            let words = results.into_iter().chain(records.operands_of(instruction).iter().copied());
            self.assemble_words(words, instruction.origin)?;
            self.sections.write_last(instruction.op, &self.scratch, instruction.origin)?;
        }
        // An entry point is written last, but its requirements decide the form of its interface.
        for (_, instruction) in &records.entry_points {
            self.assemble(None, instruction)?;
            self.write_scratch(Op::EntryPoint, instruction.origin)?;
        }
        self.sections.clear_entry_points();
        Ok(())
    }

    fn walk(
        mut self,
        codes: &'a [Code],
        settings: &Settings,
    ) -> Result<(Parts<'a>, Requirements), Error> {
        let functions = self.register_functions(codes)?;
        self.write_roots()?;
        let bodies = self.number_functions(&functions)?;
        let requirements = self.write_summary(settings)?;
        Ok((Parts { sections: self.sections, bodies, numbers: self.numbers }, requirements))
    }

    /// Adds what depends on the whole module.
    fn write_summary(&mut self, settings: &Settings) -> Result<Requirements, Error> {
        let records = self.records;
        for &(demand, origin) in &records.demands {
            self.collector.demand(demand, origin);
        }
        if records.entry_points.is_empty() {
            self.collector.library();
        }
        let requirements = self.collector.resolve(settings)?;
        self.write_entry_points(requirements.version)?;
        if settings.strips_names {
            self.sections.clear_names();
        }
        self.sections.write_preamble(&requirements, settings.generator, self.bound);
        Ok(requirements)
    }

    fn write_entry_points(&mut self, version: Version) -> Result<(), Error> {
        let entry_points = &self.records.entry_points;
        let functions: Vec<_> =
            entry_points.iter().filter_map(|(id, _)| id.module_index()).collect();
        let interfaces = self.uses.interfaces(self.slots.len(), &functions, |storage_class| {
            version >= Version::V1_4
                || matches!(storage_class, StorageClass::Input | StorageClass::Output)
        });
        for ((_, instruction), interface) in entry_points.iter().zip(interfaces) {
            self.assemble(None, instruction)?;
            self.scratch.extend(interface);
            self.write_scratch(Op::EntryPoint, instruction.origin)?;
        }
        Ok(())
    }

    /// Writes an instruction without a result: an annotation of `target`, or one that stands alone.
    fn write_instruction(
        &mut self,
        target: Option<u32>,
        instruction: &Instruction,
    ) -> Result<(), Error> {
        self.assemble(target, instruction)?;
        self.write_scratch(instruction.op, instruction.origin)
    }

    /// Puts an instruction's words in `scratch`, having written the definitions that it uses.
    fn assemble(&mut self, target: Option<u32>, instruction: &Instruction) -> Result<(), Error> {
        let operands = self.records.operands_of(instruction).iter().copied();
        self.assemble_words(
            target.map(Word::literal).into_iter().chain(operands),
            instruction.origin,
        )
    }

    fn assemble_words(
        &mut self,
        words: impl Iterator<Item = Word>,
        origin: Origin,
    ) -> Result<(), Error> {
        // Writing a definition on the way uses `scratch` too.
        let mut assembled = std::mem::take(&mut self.scratch);
        assembled.clear();
        for word in words {
            assembled.push(word.as_literal().map_or_else(|| self.number_of(word, origin), Ok)?);
        }
        self.scratch = assembled;
        Ok(())
    }

    fn write_scratch(&mut self, op: Op, origin: Origin) -> Result<(), Error> {
        self.sections.write(op, &self.scratch, origin, &mut self.collector)
    }

    #[inline]
    fn take_numbers(&mut self, count: usize, origin: Origin) -> Result<Range<u32>, Error> {
        let first = self.bound;
        if count > (MAX_ID_BOUND - first) as usize {
            return Err(ErrorKind::TooManyIds.at(origin));
        }
        self.bound += count as u32;
        Ok(first..self.bound)
    }
}
