//! Numbers the ids of each function that reaches the module, in the buffer that it was written to.

use std::ops::Range;

use super::Writer;
use crate::code::{Function, Note};
use crate::word::{
    Buffer, Meaning, as_local_index, as_module_index, is_plain_literal, split_first_word,
};
use crate::{Code, Error, ErrorKind, FunctionKind, Op, Origin, Word};

/// Where a function is: in which code, and which of its functions.
#[derive(Clone, Copy)]
pub(super) struct Place {
    code: usize,
    function: usize,
}

impl Place {
    fn get(self, codes: &[Code]) -> &Function {
        &codes[self.code].functions[self.function]
    }
}

/// The final words of a function that has blocks.
pub(super) struct Body {
    pub code: usize,
    pub words: Range<usize>,
}

impl Writer<'_> {
    /// Lists the functions of all codes in order, and points their ids' slots into the list.
    pub(super) fn register_functions(&mut self, codes: &[Code]) -> Result<Vec<Place>, Error> {
        let mut places = Vec::new();
        for (code, Code { functions, .. }) in codes.iter().enumerate() {
            places.extend((0..functions.len()).map(|function| Place { code, function }));
        }
        places.sort_by_key(|place| place.get(codes).order);
        for (position, place) in places.iter().enumerate() {
            let function = place.get(codes);
            let is_reserved =
                |&index: &usize| matches!(self.records.definitions.get(index), Some(None));
            match function.id.module_index().filter(is_reserved).map(|index| &mut self.slots[index])
            {
                Some(slot) if slot.function.is_none() => slot.function = Some(position as u32),
                Some(_) if function.kind == FunctionKind::OnDemand => {}
                _ => return Err(ErrorKind::InvalidDefinition.at(function.origin)),
            }
        }
        Ok(places)
    }

    /// Numbers the root functions and all that are asked for. Declarations are copied to their
    /// section; the other functions stay where they are, and are returned in order.
    pub(super) fn number_functions(
        &mut self,
        places: &[Place],
        codes: &mut [Code],
    ) -> Result<Vec<Body>, Error> {
        let mut is_numbered = vec![false; places.len()];
        let functions = places.iter().rev().map(|place| place.get(codes));
        let roots = functions.filter(|function| function.kind == FunctionKind::Root);
        let mut roots: Vec<_> = roots.filter_map(|root| root.id.module_index()).collect();
        let mut included = Vec::new();
        while let Some(index) = roots.pop().or_else(|| self.waiting_functions.pop_front()) {
            if let Some(position) = self.slots[index].function
                && !std::mem::replace(&mut is_numbered[position as usize], true)
            {
                let place = places[position as usize];
                self.number_function(index, &mut codes[place.code], place.function)?;
                included.push(place);
            }
        }

        // The sort is stable: functions of equal order stay as the walk met them.
        included.sort_by_key(|place| place.get(codes).order);
        let mut bodies = Vec::with_capacity(included.len());
        for place in included {
            let words = place.get(codes).words.clone();
            let function = &codes[place.code].words.stored[words.clone()];
            if has_blocks(function) {
                bodies.push(Body { code: place.code, words });
            } else {
                self.sections.add_declaration(function);
            }
        }
        Ok(bodies)
    }

    fn number_function(
        &mut self,
        index: usize,
        code: &mut Code,
        function: usize,
    ) -> Result<(), Error> {
        let function = &code.functions[function];
        if let Some(error) = &function.error {
            return Err(error.clone());
        }
        let number = self.visit(index, function.origin)?;
        self.local_numbers.clear();
        for annotation in self.annotations_of(index) {
            self.write_instruction(Some(number), annotation)?;
        }
        self.local_numbers.resize(function.local_ids, 0);
        self.number_words(index, function, &mut code.words)?;
        for &(ref note, origin) in &code.notes[function.notes.clone()] {
            match *note {
                Note::Instruction(start) => {
                    self.collector.instruction(&code.words.stored[start..], origin)?;
                }
                Note::Demand(demand) => self.collector.demand(demand, origin),
            }
        }
        let origins = &code.annotation_origins[function.first_annotation_origin..];
        self.write_local_annotations(&code.annotations, function.annotations.clone(), origins)
    }

    fn number_words(
        &mut self,
        user: usize,
        function: &Function,
        words: &mut Buffer,
    ) -> Result<(), Error> {
        let user_number = self.slots[user].number;
        let mut rest = &mut words.stored[function.words.clone()];
        while let [unusual, later @ ..] = self.number_usual_words(rest, user_number) {
            *unusual = match Word::load(*unusual, &words.large).meaning() {
                Meaning::Literal(value) => value,
                Meaning::Module(index) | Meaning::Forward(index) => {
                    self.first_use(user, index, function.origin)?
                }
                Meaning::Local(_) => return Err(ErrorKind::UndefinedId.at(function.origin)),
            };
            rest = later;
        }
        self.check_bound(function.origin)
    }

    /// The loop that every word of every function goes through. It calls nothing, so that all it
    /// needs stays in registers, and returns the words from the first that takes more work.
    #[inline(never)]
    fn number_usual_words<'w>(&mut self, words: &'w mut [u32], user_number: u32) -> &'w mut [u32] {
        let (local_numbers, slots) = (&mut self.local_numbers[..], &self.slots[..]);
        let mut bound = self.bound;
        let mut done = 0;
        while let Some(word) = words.get_mut(done) {
            if !is_plain_literal(*word) {
                if let Some(number) = local_numbers.get_mut(as_local_index(*word)) {
                    if *number == 0 {
                        *number = bound;
                        bound += 1;
                    }
                    *word = *number;
                } else {
                    match slots.get(as_module_index(*word)) {
                        Some(slot) if slot.last_user == user_number => *word = slot.number,
                        _ => break,
                    }
                }
            }
            done += 1;
        }
        self.bound = bound;
        &mut words[done..]
    }

    /// Handles a function's first use of a module-level id, and returns the number.
    fn first_use(&mut self, user: usize, used: usize, origin: Origin) -> Result<u32, Error> {
        let number = self.visit(used, origin)?;
        self.slots[used].last_user = self.slots[user].number;
        if self.slots[used].leads_to_variable && used != user {
            self.uses.add_use(user, used);
        }
        Ok(number)
    }

    fn write_local_annotations(
        &mut self,
        annotations: &Buffer,
        mut range: Range<usize>,
        origins: &[Origin],
    ) -> Result<(), Error> {
        for &origin in origins {
            let mut words = annotations.words(range.clone()).peekable();
            let Some(first) = words.next().and_then(Word::as_literal) else { break };
            let (op, length) = split_first_word(first);
            range.start += length;
            let target_number = match words.peek().map(|target| target.meaning()) {
                Some(Meaning::Local(index)) => self.local_numbers.get(index).copied(),
                Some(Meaning::Module(index)) => self.slots.get(index).map(|slot| slot.number),
                _ => None,
            };
            if target_number != Some(0) {
                self.assemble_words(words.take(length - 1), origin)?;
                self.write_scratch(op, origin)?;
            }
        }
        Ok(())
    }
}

/// Whether a function's final words hold more than its header, parameters and end.
fn has_blocks(mut words: &[u32]) -> bool {
    while let Some((op, length)) = words.first().map(|&first| split_first_word(first)) {
        if op == Op::Label {
            return true;
        }
        words = words.get(length.max(1)..).unwrap_or_default();
    }
    false
}
