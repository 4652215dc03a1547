//! Writes a definition when it is first used: its dependencies, itself, then its annotations.

use super::Writer;
use crate::builder::{Definition, Instruction, Records};
use crate::word::Meaning;
use crate::{Error, ErrorKind, Op, Origin, StorageClass, Word};

/// What the walk knows of one module-level id.
#[derive(Clone, Default)]
pub(super) struct Slot {
    /// Zero until it has one.
    pub number: u32,
    /// The number of the last function that used it, so that each does the work of a use once.
    pub last_user: u32,
    /// Its place in the list of functions, if it is one.
    pub function: Option<u32>,
    first_annotation: u32,
    state: State,
    /// Whether it is, or may lead to, a variable that belongs in an interface.
    pub leads_to_variable: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Unseen,
    /// Waiting for its dependencies.
    Open,
    Written,
}

/// One step of a depth-first visit. Chains of definitions are as deep as the input likes, so the
/// steps are kept on the heap.
pub(super) enum Step {
    /// Visit an id, for a construct with this origin.
    Enter(usize, Origin),
    /// Write a definition whose dependencies have been.
    Write(usize),
}

/// Groups the annotations by target and drops repeats. Within a group the order goes by opcode and
/// literals, which do not depend on what thread came first.
pub(super) fn sort_annotations(records: &mut Records) {
    let mut annotations = std::mem::take(&mut records.annotations);
    let literals = |annotation: &Instruction| records.operands_of(annotation).map(Word::as_literal);
    let compare = |(a_target, a): &(usize, Instruction), (b_target, b): &(usize, Instruction)| {
        (a_target, a.op).cmp(&(b_target, b.op)).then_with(|| literals(a).cmp(literals(b)))
    };
    annotations.sort_by(|a, b| compare(a, b).then(a.1.origin.cmp(&b.1.origin)));
    let mut distinct = Vec::with_capacity(annotations.len());
    for alike in annotations.chunk_by(|a, b| compare(a, b).is_eq()) {
        let start = distinct.len();
        for (target, annotation) in alike {
            let is_same = |(_, known): &(usize, Instruction)| {
                records.operands_of(known).eq(records.operands_of(annotation))
            };
            if !distinct[start..].iter().any(is_same) {
                distinct.push((*target, annotation.clone()));
            }
        }
    }
    records.annotations = distinct;
}

/// A slot for each id of `records`, whose annotations are sorted.
pub(super) fn slots(records: &Records) -> Vec<Slot> {
    let mut slots = vec![Slot::default(); records.definitions.len()];
    for (index, &(target, _)) in records.annotations.iter().enumerate().rev() {
        if let Some(slot) = slots.get_mut(target) {
            slot.first_annotation = index as u32;
        }
    }
    slots
}

impl<'a> Writer<'a> {
    /// The final form of a word. The definition of a module-level id is written if it has not been.
    pub(super) fn number_of(&mut self, word: Word, origin: Origin) -> Result<u32, Error> {
        match word.meaning() {
            Meaning::Literal(value) => Ok(value),
            Meaning::Module(index) | Meaning::Forward(index) => self.visit(index, origin),
            Meaning::Local(index) => match self.local_numbers.get(index) {
                None | Some(0) => Err(ErrorKind::UndefinedId.at(origin)),
                Some(&number) => Ok(number),
            },
        }
    }

    /// Makes sure that an id is in the module, and returns its number.
    pub(super) fn visit(&mut self, index: usize, origin: Origin) -> Result<u32, Error> {
        if let Some(&Slot { state: State::Written, number, .. }) = self.slots.get(index) {
            return Ok(number);
        }
        self.enter(index, origin)?;
        loop {
            match self.steps.pop() {
                Some(Step::Enter(index, origin)) => self.enter(index, origin)?,
                Some(Step::Write(index)) => self.write_definition(index)?,
                None => match self.promised.pop() {
                    Some(index) => self.enter(index, origin)?,
                    None => return Ok(self.slots[index].number),
                },
            }
        }
    }

    fn enter(&mut self, index: usize, user: Origin) -> Result<(), Error> {
        let slot = self.slots.get_mut(index).ok_or(ErrorKind::UndefinedId.at(user))?;
        match (slot.state, &self.records.definitions[index]) {
            (State::Written, _) => {}
            (State::Open, _) => return Err(ErrorKind::Cycle.at(user)),
            (State::Unseen, Some(definition)) => {
                slot.state = State::Open;
                self.open(index, definition);
            }
            (State::Unseen, None) if slot.function.is_some() => {
                slot.state = State::Written;
                slot.leads_to_variable = true;
                self.waiting_functions.push_back(index);
                self.assign_number(index, user)?;
            }
            (State::Unseen, None) => return Err(ErrorKind::UndefinedId.at(user)),
        }
        Ok(())
    }

    /// Schedules a definition after its dependencies. The ids in its decorations are among them.
    fn open(&mut self, index: usize, definition: &Definition) {
        let records = self.records;
        let Definition { instruction, result_type } = definition;
        let annotations = self.annotations_of(index).flat_map(|each| records.operands_of(each));
        let words = result_type.iter().map(Word::from).chain(records.operands_of(instruction));
        self.steps.push(Step::Write(index));
        let start = self.steps.len();
        for word in words.chain(annotations) {
            if let Meaning::Module(used) = word.meaning()
                && self.slots.get(used).is_none_or(|slot| slot.state != State::Written)
            {
                self.steps.push(Step::Enter(used, instruction.origin));
            }
        }
        self.steps[start..].reverse();
    }

    fn write_definition(&mut self, index: usize) -> Result<(), Error> {
        let records = self.records;
        let Some(Definition { instruction, result_type }) = &records.definitions[index] else {
            return Ok(());
        };
        let number = self.assign_number(index, instruction.origin)?;
        self.slots[index].state = State::Written;
        self.record_uses(index, instruction);
        let results = result_type.iter().map(Word::from).chain([number.into()]);
        self.write_settled(results, instruction)?;
        for annotation in self.annotations_of(index) {
            self.write_settled([number.into()].into_iter(), annotation)?;
        }
        Ok(())
    }

    /// Writes `head` and the operands of an instruction whose dependencies are all in the module.
    fn write_settled(
        &mut self,
        head: impl Iterator<Item = Word>,
        instruction: &Instruction,
    ) -> Result<(), Error> {
        let origin = instruction.origin;
        self.scratch.clear();
        for word in head.chain(self.records.operands_of(instruction)) {
            let number = match word.meaning() {
                Meaning::Literal(value) => value,
                Meaning::Module(used) => self.slots[used].number,
                Meaning::Forward(used) if used < self.slots.len() => {
                    self.promised.push(used);
                    self.assign_number(used, origin)?
                }
                _ => return Err(ErrorKind::UndefinedId.at(origin)),
            };
            self.scratch.push(number);
        }
        self.write_scratch(instruction.op, origin)
    }

    /// Adds a definition to the graph that interfaces are read from.
    fn record_uses(&mut self, index: usize, instruction: &Instruction) {
        let mut operands = self.records.operands_of(instruction).peekable();
        if let Op::Variable | Op::UntypedVariableKHR = instruction.op
            && let Some(storage_class) = operands.peek().and_then(|word| word.as_literal())
        {
            self.uses.add_variable(index, self.slots[index].number, StorageClass(storage_class));
            self.slots[index].leads_to_variable = true;
        }
        // Debug information that describes a function does not call it.
        let is_description = matches!(instruction.op, Op::ExtInst | Op::ExtInstWithForwardRefsKHR);
        for word in operands {
            if let Meaning::Module(used) = word.meaning()
                && self.slots[used].leads_to_variable
                && !(is_description && self.slots[used].function.is_some())
            {
                self.uses.add_use(index, used);
                self.slots[index].leads_to_variable = true;
            }
        }
    }

    pub(super) fn annotations_of(
        &self,
        index: usize,
    ) -> impl Iterator<Item = &'a Instruction> + use<'a> {
        let from_first = &self.records.annotations[self.slots[index].first_annotation as usize..];
        from_first.iter().map_while(move |(target, each)| (*target == index).then_some(each))
    }

    fn assign_number(&mut self, index: usize, origin: Origin) -> Result<u32, Error> {
        if self.slots[index].number == 0 {
            self.slots[index].number = self.next_number(origin)?;
        }
        Ok(self.slots[index].number)
    }
}
