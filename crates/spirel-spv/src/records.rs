//! Everything that a [`ModuleBuilder`](crate::ModuleBuilder) has been told.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::requirements::Demand;
use crate::{Error, Id, Op, Origin, Word, words};

#[derive(Default)]
pub(crate) struct Records {
    /// The operands of all the instructions below.
    pub operands: Vec<Word>,
    /// By id. A function, or an id that is only reserved, has none.
    pub definitions: Vec<Option<Definition>>,
    interned: HashTable<Interned>,
    /// Each with the index of its target.
    pub annotations: Vec<(u32, Instruction)>,
    pub kept: Vec<Id>,
    pub emitted: Vec<Instruction>,
    /// Each with the type of its result.
    pub appended: Vec<(Id, Instruction)>,
    /// Each with its function. The operands stop short of the interface.
    pub entry_points: Vec<(Id, Instruction)>,
    pub demands: Vec<(Demand, Origin)>,
    /// The first misuse of the builder.
    pub error: Option<Error>,
}

/// An instruction without its result or target.
#[derive(Clone)]
pub(crate) struct Instruction {
    pub op: Op,
    pub operands: Range<u32>,
    pub origin: Origin,
}

pub(crate) struct Definition {
    pub instruction: Instruction,
    pub result_type: Option<Id>,
    /// How many words after the operands spell out the annotations that are part of its identity.
    annotation_words: u32,
}

/// An opcode, and the operands after the target.
pub(crate) type Annotation<'a> = (Op, &'a [Word]);

/// All that tells one interned definition from another.
#[derive(Clone, Copy)]
pub(crate) struct Key<'a> {
    pub op: Op,
    pub result_type: Option<Id>,
    pub operands: &'a [Word],
    pub annotations: &'a [Annotation<'a>],
}

impl Key<'_> {
    fn annotation_words(self) -> impl Iterator<Item = Word> {
        self.annotations.iter().flat_map(|&(op, operands)| {
            words![op, operands.len() as u32].into_iter().chain(operands.iter().copied())
        })
    }

    /// Keys that differ only a little in their last operand, as a series of numbers or of types
    /// does, lie together in the table, which then stays quick when it has outgrown the caches.
    #[inline(always)]
    pub fn hash(self) -> u32 {
        let mut hasher = FixedState::default().build_hasher();
        hasher.write_u32(self.op.0.into());
        hasher.write_u32(self.result_type.map_or(0, |ty| Word::from(ty).bits()));
        let (last, others) =
            self.operands.split_last().map_or((0, &[][..]), |(last, others)| (last.bits(), others));
        hasher.write_u32(last / 64);
        let mut add = |words: &[Word]| words.iter().for_each(|word| hasher.write_u32(word.bits()));
        add(others);
        self.annotations.iter().for_each(|&(_, operands)| add(operands));
        (hasher.finish() as u32).wrapping_add(last % 64)
    }

    #[inline(always)]
    fn matches(self, definition: &Definition, pool: &[Word]) -> bool {
        let Definition { instruction, result_type, annotation_words } = definition;
        let (start, end) = (instruction.operands.start as usize, instruction.operands.end as usize);
        (instruction.op, *result_type) == (self.op, self.result_type)
            && pool[start..end] == *self.operands
            && match &pool[end..][..*annotation_words as usize] {
                [] => self.annotations.is_empty(),
                words => self.annotation_words().eq(words.iter().copied()),
            }
    }
}

/// A member of the hash table.
struct Interned {
    hash: u32,
    index: u32,
}

/// The table takes the place from the low end of a hash, and tells neighbours apart by the high end.
fn widen(hash: u32) -> u64 {
    u64::from(hash.wrapping_mul(0x9e37_79b9)) << 32 | u64::from(hash)
}

impl Records {
    pub fn with_capacity(definitions: usize) -> Self {
        Self {
            operands: Vec::with_capacity(4 * definitions),
            definitions: Vec::with_capacity(definitions),
            interned: HashTable::with_capacity(definitions),
            ..Self::default()
        }
    }

    /// The id of the definition with this key and its `hash`, which is added if it is new.
    #[inline(always)]
    pub fn intern(&mut self, key: Key, hash: u32, origin: Origin) -> Id {
        let found = self.interned.find(widen(hash), |known| {
            let matches = |definition| key.matches(definition, &self.operands);
            known.hash == hash
                && self.definitions[known.index as usize].as_ref().is_some_and(matches)
        });
        if let Some(index) = found.map(|known| known.index as usize) {
            if let Some(Definition { instruction, .. }) = &mut self.definitions[index] {
                instruction.origin = instruction.origin.min(origin);
            }
            return Id::module(index);
        }

        let index = self.definitions.len() as u32;
        let mut definition = self.definition(key.op, key.result_type, key.operands, origin);
        if !key.annotations.is_empty() {
            definition.annotation_words = self.store_annotations(index, key, origin);
        }
        self.definitions.push(Some(definition));
        self.interned
            .insert_unique(widen(hash), Interned { hash, index }, |known| widen(known.hash));
        Id::module(index as usize)
    }

    /// Returns how many words they take.
    fn store_annotations(&mut self, target: u32, key: Key, origin: Origin) -> u32 {
        let start = self.operands.len();
        for &(op, operands) in key.annotations {
            self.operands.extend(words![op, operands.len() as u32]);
            let annotation = self.store(op, operands, origin);
            self.annotations.push((target, annotation));
        }
        (self.operands.len() - start) as u32
    }

    #[inline(always)]
    pub fn definition(
        &mut self,
        op: Op,
        result_type: Option<Id>,
        operands: &[Word],
        origin: Origin,
    ) -> Definition {
        Definition {
            instruction: self.store(op, operands, origin),
            result_type,
            annotation_words: 0,
        }
    }

    #[inline(always)]
    pub fn store(&mut self, op: Op, operands: &[Word], origin: Origin) -> Instruction {
        let start = self.operands.len();
        self.operands.extend_from_slice(operands);
        Instruction { op, operands: start as u32..self.operands.len() as u32, origin }
    }

    pub fn demand(&mut self, demand: Demand, origin: Origin) {
        match self.demands.iter_mut().find(|(known, _)| *known == demand) {
            Some((_, least)) => *least = origin.min(*least),
            None => self.demands.push((demand, origin)),
        }
    }

    #[inline]
    pub fn operands_of(&self, instruction: &Instruction) -> &[Word] {
        &self.operands[instruction.operands.start as usize..instruction.operands.end as usize]
    }

    /// Groups the annotations by target and drops repeats. Within a group the order goes by opcode
    /// and literals, which do not depend on what thread came first.
    pub fn sort_annotations(&mut self) {
        let mut annotations = std::mem::take(&mut self.annotations);
        let literals =
            |each: &Instruction| self.operands_of(each).iter().map(|word| word.as_literal());
        let compare = |(a_target, a): &(u32, Instruction), (b_target, b): &(u32, Instruction)| {
            (a_target, a.op).cmp(&(b_target, b.op)).then_with(|| literals(a).cmp(literals(b)))
        };
        annotations.sort_by(|a, b| compare(a, b).then(a.1.origin.cmp(&b.1.origin)));
        let mut distinct = Vec::with_capacity(annotations.len());
        for alike in annotations.chunk_by(|a, b| compare(a, b).is_eq()) {
            let start = distinct.len();
            for (target, annotation) in alike {
                let is_same = |(_, known): &(u32, Instruction)| {
                    self.operands_of(known) == self.operands_of(annotation)
                };
                if !distinct[start..].iter().any(is_same) {
                    distinct.push((*target, annotation.clone()));
                }
            }
        }
        self.annotations = distinct;
    }
}
