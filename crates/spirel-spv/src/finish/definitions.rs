//! Writes a definition when it is first used: its dependencies, itself, then its annotations.

use super::Writer;
use crate::limits::MAX_GLOBAL_VARIABLES;
use crate::records::{Definition, Instruction, Records};
use crate::word::Meaning;
use crate::{Error, ErrorKind, Id, Op, Origin, StorageClass, Word};

/// What the walk knows of one module-level id.
#[derive(Clone, Default)]
pub(super) struct Slot {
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

/// A definition that waits for its dependencies. Chains of definitions are as deep as the input
/// likes, so these are kept on the heap.
pub(super) struct Open<'a> {
    index: usize,
    definition: &'a Definition,
    /// The operands that are still to be looked at: its own, or those of one annotation.
    unseen: std::slice::Iter<'a, Word>,
    /// The annotations after that, and then those of other targets.
    annotations: &'a [(u32, Instruction)],
}

impl<'a> Open<'a> {
    /// The next id that the definition or a decoration of it uses, and that is not yet written.
    #[inline]
    fn next_dependency(&mut self, slots: &[Slot], records: &'a Records) -> Option<usize> {
        let is_missing =
            |&used: &usize| slots.get(used).is_none_or(|slot| slot.state != State::Written);
        if let Some(ty) = self.definition.result_type.and_then(Id::module_index).filter(is_missing)
        {
            return Some(ty);
        }
        loop {
            for word in &mut self.unseen {
                if let Meaning::Module(used) = word.meaning()
                    && is_missing(&used)
                {
                    return Some(used);
                }
            }
            let (target, annotation) = self.annotations.split_off_first()?;
            if *target as usize != self.index {
                return None;
            }
            self.unseen = records.operands_of(annotation).iter();
        }
    }
}

/// A slot for each id of `records`, whose annotations are sorted.
pub(super) fn slots(records: &Records) -> Vec<Slot> {
    let blank = Slot { first_annotation: records.annotations.len() as u32, ..Slot::default() };
    let mut slots = vec![blank; records.definitions.len()];
    for (index, &(target, _)) in records.annotations.iter().enumerate().rev() {
        if let Some(slot) = slots.get_mut(target as usize) {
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
            Meaning::Local(index) => {
                self.locals.clone().nth(index).ok_or_else(|| ErrorKind::UndefinedId.at(origin))
            }
        }
    }

    /// Makes sure that an id is in the module, and returns its number.
    #[inline]
    pub(super) fn visit(&mut self, index: usize, origin: Origin) -> Result<u32, Error> {
        match self.slots.get(index) {
            Some(Slot { state: State::Written, .. }) => Ok(self.numbers[index]),
            _ => self.first_visit(index, origin),
        }
    }

    #[inline(never)]
    fn first_visit(&mut self, index: usize, origin: Origin) -> Result<u32, Error> {
        let mut next = Some(index);
        while let Some(root) = next {
            let mut current = self.enter(root, origin)?;
            while let Some(open) = &mut current {
                match open.next_dependency(&self.slots, self.records) {
                    Some(used) => {
                        if let Some(inner) = self.enter(used, open.definition.instruction.origin)? {
                            self.open.push(std::mem::replace(open, inner));
                        }
                    }
                    None => {
                        self.write_definition(open.index, open.definition)?;
                        current = self.open.pop();
                    }
                }
            }
            next = self.promised.pop();
        }
        Ok(self.numbers[index])
    }

    /// Returns the definition of the id, if that is now to be written.
    #[inline(always)]
    fn enter(&mut self, index: usize, user: Origin) -> Result<Option<Open<'a>>, Error> {
        if self.write_plain_number(index)? {
            return Ok(None);
        }
        let records = self.records;
        let slot = self.slots.get_mut(index).ok_or_else(|| ErrorKind::UndefinedId.at(user))?;
        match (slot.state, &records.definitions[index]) {
            (State::Written, _) => Ok(None),
            (State::Open, _) => Err(ErrorKind::Cycle.at(user)),
            (State::Unseen, Some(definition)) => {
                slot.state = State::Open;
                let unseen = records.operands_of(&definition.instruction).iter();
                let annotations = &records.annotations[slot.first_annotation as usize..];
                Ok(Some(Open { index, definition, unseen, annotations }))
            }
            (State::Unseen, None) if slot.function.is_some() => {
                slot.state = State::Written;
                slot.leads_to_variable = true;
                self.waiting_functions.push_back(index);
                self.assign_number(index, user).map(|_| None)
            }
            (State::Unseen, None) => Err(ErrorKind::UndefinedId.at(user)),
        }
    }

    /// A shortcut for what most definitions are: a number without annotations, of a written type.
    #[inline(always)]
    fn write_plain_number(&mut self, index: usize) -> Result<bool, Error> {
        let records = self.records;
        let Some(Some(Definition { instruction, result_type: Some(ty), .. })) =
            records.definitions.get(index)
        else {
            return Ok(false);
        };
        let is_written =
            |&ty: &usize| self.slots.get(ty).is_some_and(|ty| ty.state == State::Written);
        let Slot { state, first_annotation, .. } = self.slots[index];
        let is_plain = instruction.op == Op::Constant
            && state == State::Unseen
            && first_annotation as usize == records.annotations.len();
        let literal = records.operands_of(instruction);
        let Some(ty) =
            ty.module_index().filter(|ty| is_plain && literal.len() <= 2 && is_written(ty))
        else {
            return Ok(false);
        };
        let (ty, number) = (self.numbers[ty], self.assign_number(index, instruction.origin)?);
        self.slots[index].state = State::Written;
        self.sections.write_constant(ty, number, literal);
        Ok(true)
    }

    #[inline(always)]
    fn write_definition(&mut self, index: usize, definition: &Definition) -> Result<(), Error> {
        let Definition { instruction, result_type, .. } = definition;
        let number = self.assign_number(index, instruction.origin)?;
        self.slots[index].state = State::Written;
        self.record_uses(index, instruction);
        if self.uses.variable_count() > MAX_GLOBAL_VARIABLES {
            return Err(ErrorKind::TooManyVariables.at(instruction.origin));
        }
        self.scratch.clear();
        if let Some(ty) = result_type {
            let ty = self.settled_number(ty.into(), instruction.origin)?;
            self.scratch.push(ty);
        }
        self.write_settled(number, instruction)?;
        for annotation in self.annotations_of(index) {
            self.scratch.clear();
            self.write_settled(number, annotation)?;
        }
        Ok(())
    }

    /// Writes what is in `scratch`, `subject`, and the operands of an instruction whose dependencies
    /// are all in the module.
    #[inline(always)]
    fn write_settled(&mut self, subject: u32, instruction: &Instruction) -> Result<(), Error> {
        self.scratch.push(subject);
        for &word in self.records.operands_of(instruction) {
            let number = self.settled_number(word, instruction.origin)?;
            self.scratch.push(number);
        }
        self.write_scratch(instruction.op, instruction.origin)
    }

    #[inline(always)]
    fn settled_number(&mut self, word: Word, origin: Origin) -> Result<u32, Error> {
        match word.meaning() {
            Meaning::Literal(value) => Ok(value),
            Meaning::Module(used) => Ok(self.numbers[used]),
            Meaning::Forward(used) if used < self.slots.len() => {
                self.promised.push(used);
                self.assign_number(used, origin)
            }
            _ => Err(ErrorKind::UndefinedId.at(origin)),
        }
    }

    /// Adds a definition to the graph that interfaces are read from.
    fn record_uses(&mut self, index: usize, instruction: &Instruction) {
        let operands = self.records.operands_of(instruction);
        if let Op::Variable | Op::UntypedVariableKHR = instruction.op
            && let Some(storage_class) = operands.first().and_then(|word| word.as_literal())
        {
            self.uses.add_variable(index, self.numbers[index], StorageClass(storage_class));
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
        from_first
            .iter()
            .map_while(move |(target, each)| (*target as usize == index).then_some(each))
    }

    #[inline]
    fn assign_number(&mut self, index: usize, origin: Origin) -> Result<u32, Error> {
        if self.numbers[index] == 0 {
            let number = self.take_numbers(1, origin)?.start;
            self.numbers[index] = number;
        }
        Ok(self.numbers[index])
    }
}
