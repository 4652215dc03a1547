//! Numbers the ids of each function that reaches the module.

use std::ops::Range;

use super::Writer;
use crate::code::{Function, Note};
use crate::numbering::Numbering;
use crate::word::{Buffer, Meaning, split_first_word};
use crate::{Code, Error, ErrorKind, FunctionKind, Op, Word};

/// A function, and the code that holds its words.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    code: &'a Code,
    function: &'a Function,
    /// The number of its first id, once it has one.
    first_local: u32,
}

impl Body<'_> {
    pub fn len(self) -> usize {
        self.function.words.len()
    }

    /// Fills `words` with its final words, given the `numbers` of the module's ids.
    pub fn write(self, numbers: &[u32], words: &mut [u32]) {
        self.write_from(self.function.words.start, numbers, words);
    }

    fn write_from(self, start: usize, numbers: &[u32], words: &mut [u32]) {
        let Buffer { stored, large } = &self.code.words;
        Numbering { module: numbers, first_local: self.first_local }.apply(
            &stored[start..],
            large,
            words,
        );
    }

    /// The opcode and length of the instruction that starts at this word of the code.
    fn instruction_at(self, start: usize) -> (Op, usize) {
        let first = self.code.words.words(start..start + 1).find_map(Word::as_literal);
        split_first_word(first.unwrap_or(0))
    }

    /// Whether it has more than a header, parameters and an end.
    fn has_blocks(self) -> bool {
        let mut rest = self.function.words.clone();
        while !rest.is_empty() {
            match self.instruction_at(rest.start) {
                (Op::Label, _) => return true,
                (_, length) => rest.start += length.max(1),
            }
        }
        false
    }
}

impl<'a> Writer<'a> {
    /// Lists the functions of all codes in order, and points their ids' slots into the list.
    pub(super) fn register_functions(&mut self, codes: &'a [Code]) -> Result<Vec<Body<'a>>, Error> {
        let mut bodies = Vec::new();
        for code in codes {
            bodies.extend(code.functions.iter().map(|function| Body {
                code,
                function,
                first_local: 0,
            }));
        }
        bodies.sort_by_key(|body| body.function.order);
        for (position, Body { function, .. }) in (0..).zip(&bodies) {
            let is_reserved =
                |&index: &usize| matches!(self.records.definitions.get(index), Some(None));
            match function.id.module_index().filter(is_reserved).map(|index| &mut self.slots[index])
            {
                Some(slot) if slot.function.is_none() => slot.function = Some(position),
                Some(_) if function.kind == FunctionKind::OnDemand => {}
                _ => return Err(ErrorKind::InvalidDefinition.at(function.origin)),
            }
        }
        Ok(bodies)
    }

    /// Numbers the root functions and all that are asked for, and returns them in the order of the
    /// module, in which declarations come first.
    pub(super) fn number_functions(&mut self, bodies: &[Body<'a>]) -> Result<Vec<Body<'a>>, Error> {
        let mut is_numbered = vec![false; bodies.len()];
        let roots = bodies.iter().rev().filter(|body| body.function.kind == FunctionKind::Root);
        let mut roots: Vec<_> = roots.filter_map(|root| root.function.id.module_index()).collect();
        let mut included = [Vec::new(), Vec::with_capacity(bodies.len())];
        while let Some(index) = roots.pop().or_else(|| self.waiting_functions.pop_front()) {
            if let Some(position) = self.slots[index].function
                && !std::mem::replace(&mut is_numbered[position as usize], true)
            {
                let body = self.number_function(index, bodies[position as usize])?;
                included[usize::from(body.has_blocks())].push(body);
            }
        }
        // The sort is stable: functions of equal order stay as the walk met them.
        included.iter_mut().for_each(|bodies| bodies.sort_by_key(|body| body.function.order));
        Ok(included.concat())
    }

    fn number_function(&mut self, index: usize, mut body: Body<'a>) -> Result<Body<'a>, Error> {
        let Body { code, function, .. } = body;
        if let Some(error) = &function.error {
            return Err(error.clone());
        }
        let number = self.visit(index, function.origin)?;
        self.locals = 0..0;
        for annotation in self.annotations_of(index) {
            self.write_instruction(Some(number), annotation)?;
        }
        for used in code.uses[function.uses.clone()].iter().map(|&used| used as usize) {
            self.visit(used, function.origin)?;
            if self.slots[used].leads_to_variable && used != index {
                self.uses.add_use(index, used);
            }
        }
        self.locals = self.take_numbers(function.local_ids, function.origin)?;
        body.first_local = self.locals.start;
        self.collect_requirements(body)?;
        self.write_local_annotations(
            code,
            function.annotations.clone(),
            function.first_annotation_origin,
        )?;
        Ok(body)
    }

    fn collect_requirements(&mut self, body: Body) -> Result<(), Error> {
        for &(ref note, origin) in &body.code.notes[body.function.notes.clone()] {
            match *note {
                Note::Instruction(start) => {
                    self.scratch.resize(body.instruction_at(start).1, 0);
                    body.write_from(start, &self.numbers, &mut self.scratch);
                    self.collector.instruction(&self.scratch, origin)?;
                }
                Note::Demand(demand) => self.collector.demand(demand, origin),
            }
        }
        Ok(())
    }

    fn write_local_annotations(
        &mut self,
        code: &Code,
        mut range: Range<usize>,
        first_origin: usize,
    ) -> Result<(), Error> {
        for &origin in &code.annotation_origins[first_origin..] {
            let mut words = code.annotations.words(range.clone()).peekable();
            let Some(first) = words.next().and_then(Word::as_literal) else { break };
            let (op, length) = split_first_word(first);
            range.start += length;
            let is_absent = |target: &Word| matches!(target.meaning(), Meaning::Module(index) if self.numbers[index] == 0);
            if !words.peek().is_some_and(is_absent) {
                self.assemble_words(words.take(length - 1), origin)?;
                self.write_scratch(op, origin)?;
            }
        }
        Ok(())
    }
}
