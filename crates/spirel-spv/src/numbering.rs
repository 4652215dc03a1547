//! The two loops that every word of every function goes through: to list the module-level ids that
//! it uses, and to give it its final form.
//!
//! Literals and ids come in no order that a processor could predict. So vector instructions deal
//! with most words, and make a mask of the others, which are then visited alone.

use crate::Word;
use crate::word::{LOCAL, MAX_INDEX, MODULE, Meaning};

const RUN: usize = u32::BITS as usize;

/// The positions in a `run` of the words from `least` up. Small literals come first among stored
/// words, and then local ids.
#[inline(always)]
fn others(run: &[u32], least: u32) -> impl Iterator<Item = usize> {
    // A length that is known when compiling is what lets the first arm be vectorized.
    let mut mask = match run.first_chunk::<RUN>() {
        Some(whole) => mask_of_others(whole, least),
        None => mask_of_others(run, least),
    };
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(position)
    })
}

#[inline(always)]
fn mask_of_others(run: &[u32], least: u32) -> u32 {
    let bits = run.iter().enumerate().map(|(at, &word)| u32::from(word >= least) << at);
    bits.fold(0, |mask, bit| mask | bit)
}

/// The index in a module-level id. That of any other word lies outside every table.
#[inline(always)]
fn module_index(stored: u32) -> usize {
    stored.wrapping_sub(MODULE.get()) as usize
}

/// Finds the module-level ids in one function after another.
#[derive(Default)]
pub(crate) struct UseFinder {
    /// How many functions there had been at the last use of each.
    last_users: Vec<u32>,
    user: u32,
}

impl UseFinder {
    /// Appends their indices to `uses`, once each, in the order of first use. Returns whether every
    /// local id is one of the function's `own_ids`.
    pub fn list(
        &mut self,
        stored: &[u32],
        large: &[u32],
        own_ids: usize,
        uses: &mut Vec<u32>,
    ) -> bool {
        self.user += 1;
        let (past_own, mut are_own) = (LOCAL.get() + own_ids.min(MAX_INDEX as usize) as u32, true);
        for run in stored.chunks(RUN) {
            for word in others(run, past_own).map(|position| run[position]) {
                if self.last_users.get(module_index(word)) != Some(&self.user) {
                    match Word::load(word, large).meaning() {
                        Meaning::Module(index) | Meaning::Forward(index) => self.note(index, uses),
                        Meaning::Local(_) => are_own = false,
                        Meaning::Literal(_) => {}
                    }
                }
            }
        }
        are_own
    }

    #[inline(never)]
    fn note(&mut self, index: usize, uses: &mut Vec<u32>) {
        if index >= self.last_users.len() {
            self.last_users.resize(2 * index + 1, 0);
        }
        if std::mem::replace(&mut self.last_users[index], self.user) != self.user {
            uses.push(index as u32);
        }
    }
}

/// The numbers that the ids in one function get.
#[derive(Clone, Copy)]
pub(crate) struct Numbering<'a> {
    pub module: &'a [u32],
    /// That of the function's first id. The others follow.
    pub first_local: u32,
}

impl Numbering<'_> {
    /// Fills `words` with the final form of as many `stored` ones.
    pub fn apply(self, stored: &[u32], large: &[u32], words: &mut [u32]) {
        let to_local = self.first_local.wrapping_sub(LOCAL.get());
        for (words, run) in words.chunks_mut(RUN).zip(stored.chunks(RUN)) {
            let run = &run[..words.len()];
            for (word, &stored) in words.iter_mut().zip(run) {
                *word = stored.wrapping_add(if stored >= LOCAL.get() { to_local } else { 0 });
            }
            for position in others(run, MODULE.get()) {
                words[position] = match self.module.get(module_index(run[position])) {
                    Some(&number) => number,
                    None => self.rare_word(Word::load(run[position], large)),
                };
            }
        }
    }

    #[cold]
    fn rare_word(self, word: Word) -> u32 {
        match word.meaning() {
            Meaning::Forward(index) => self.module[index],
            _ => word.bits(),
        }
    }
}
