//! The two loops that every word of every function goes through: to list the module-level ids that
//! it uses, and to give it its final form.
//!
//! Literals and ids come in no order that a processor could predict. So each word picks an entry
//! of one table by arithmetic alone, and only the rare kinds, which fall outside it, take a branch.

use crate::Word;
use crate::word::{LOCAL, MODULE, Meaning};

/// The entries for all literals and for all local ids come ahead of one for each module-level id.
const SHARED_ENTRIES: usize = 2;
const LOCAL_ENTRY: usize = 1;

#[inline(always)]
fn entry(stored: u32) -> usize {
    let own = i64::from(stored) - i64::from(MODULE.get()) + SHARED_ENTRIES as i64;
    own.max(i64::from(stored >> 31)) as usize
}

/// Finds the module-level ids in one function after another.
#[derive(Default)]
pub(crate) struct UseFinder {
    /// How many functions there had been at the last use.
    last_users: Vec<u32>,
    user: u32,
}

impl UseFinder {
    /// Appends their indices to `uses`, once each, in the order of first use.
    pub fn list(&mut self, stored: &[u32], large: &[u32], uses: &mut Vec<u32>) {
        self.user += 1;
        self.make_room(SHARED_ENTRIES);
        self.last_users[..SHARED_ENTRIES].fill(self.user);
        let mut words = stored.iter();
        while let Some(&word) =
            words.find(|&&word| self.last_users.get(entry(word)) != Some(&self.user))
        {
            if let Meaning::Module(index) | Meaning::Forward(index) =
                Word::load(word, large).meaning()
            {
                self.make_room(SHARED_ENTRIES + index + 1);
                if std::mem::replace(&mut self.last_users[SHARED_ENTRIES + index], self.user)
                    != self.user
                {
                    uses.push(index as u32);
                }
            }
        }
    }

    fn make_room(&mut self, entries: usize) {
        if self.last_users.len() < entries {
            self.last_users.resize(2 * entries, 0);
        }
    }
}

/// The numbers of a module's ids, each as what to add to its stored form.
#[derive(Clone)]
pub(crate) struct Numbering(Vec<u32>);

impl Numbering {
    /// In which each of that many module-level ids has the number zero.
    pub fn new(ids: usize) -> Self {
        let to_zero = (MODULE.get()..).take(ids).map(u32::wrapping_neg);
        Self([0; SHARED_ENTRIES].into_iter().chain(to_zero).collect())
    }

    #[inline]
    pub fn get(&self, index: usize) -> u32 {
        self.0[SHARED_ENTRIES + index].wrapping_add(MODULE.get() + index as u32)
    }

    #[inline]
    pub fn set(&mut self, index: usize, number: u32) {
        self.0[SHARED_ENTRIES + index] = number.wrapping_sub(MODULE.get() + index as u32);
    }

    /// Fills `words` with the final form of `stored`, whose local ids count from `first_local`.
    pub fn apply(&mut self, first_local: u32, stored: &[u32], large: &[u32], words: &mut [u32]) {
        self.0[LOCAL_ENTRY] = first_local.wrapping_sub(LOCAL.get());
        for (word, &stored) in words.iter_mut().zip(stored) {
            *word = match self.0.get(entry(stored)) {
                Some(&difference) => stored.wrapping_add(difference),
                None => self.rare_word(Word::load(stored, large)),
            };
        }
    }

    #[cold]
    fn rare_word(&self, word: Word) -> u32 {
        match word.meaning() {
            Meaning::Forward(index) => self.get(index),
            _ => word.bits(),
        }
    }
}
