//! The most that a compile takes on (docs/limits.md). `spirel_ir::limits` has what the readers
//! refuse, and `spirel_spv` what SPIR-V itself cannot hold.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use spirel_ir::{Inst, Rewriter};

use crate::fault::{Fault, Result};

/// The bits of an integer value. The code for a multiplication grows with the square of this.
pub const MAX_VALUE_BITS: u32 = 8192;

/// The lanes of a vector value. The work to fill one lane by lane grows with the square of this.
pub const MAX_VALUE_LANES: u32 = 4096;

/// The bits of a vector value.
pub const MAX_VECTOR_BITS: u32 = 64 * MAX_VALUE_LANES;

/// The pieces that one load or store is taken apart into.
pub const MAX_PIECES: u64 = 1 << 16;

/// The instructions that inlining may add to a shader, since each level of calls can double it.
pub const MAX_INLINED: usize = 1 << 21;

/// The instructions that rewriting may add to a module. It could hardly have ids for more.
pub const MAX_ADDED: usize = 1 << 22;

/// The decorations in one list of metadata, which any number of values can share.
pub const MAX_DECORATIONS: usize = 256;

/// The words of all long operands that each use spells out anew, though the input can share them:
/// the text of a decoration, the lanes of a splat or a mask.
pub const MAX_REPEATED_WORDS: usize = 1 << 24;

/// The references that close cycles among initializers, each of which becomes a store.
pub const MAX_CYCLIC_REFERENCES: usize = 1 << 17;

/// The bytes of a shader's initializer that is rebuilt word by word. No instruction holds more.
pub const MAX_REBUILT_BYTES: u64 = 1 << 19;

/// The loops around a convergent operation. Each takes two of SPIR-V's 1,023 levels of nesting,
/// and selections take a few dozen.
pub const MAX_LOOP_DEPTH: u32 = 400;

/// The bytes of LLVM text that an input may print as. Text cannot share parts as bitcode does.
pub fn max_printed_bytes(input_bytes: usize) -> usize {
    input_bytes.saturating_mul(100).saturating_add(1 << 24)
}

/// For a pass to call once it has written the replacement of `inst`.
pub fn check_growth(rewriter: &Rewriter, inst: Inst) -> Result<()> {
    if rewriter.added_through(inst) <= MAX_ADDED {
        return Ok(());
    }
    let message = format!("the module takes over {MAX_ADDED} instructions more to write out");
    Err(Fault::limit(message).help("work on large values in a loop, or in smaller modules"))
}

/// Takes `pieces` from what is `left` of [`MAX_PIECES`].
pub fn spend_pieces(left: &mut u64, pieces: u64) -> Result<()> {
    *left = left.checked_sub(pieces).ok_or_else(|| {
        Fault::limit(format!("this aggregate would be moved in over {MAX_PIECES} pieces"))
            .help("copy it with `llvm.memcpy`")
    })?;
    Ok(())
}

/// How much of [`MAX_REPEATED_WORDS`] a module has spent.
#[derive(Default)]
pub struct RepeatedWords(AtomicUsize);

impl RepeatedWords {
    /// Most operands are too short to matter, and so cost no traffic between threads.
    const SHORT: usize = 32;

    #[inline]
    pub fn spend(&self, words: usize) -> Result<()> {
        if words <= Self::SHORT || self.0.fetch_add(words, Relaxed) + words <= MAX_REPEATED_WORDS {
            return Ok(());
        }
        Err(Fault::limit(format!(
            "long strings and vectors take over {MAX_REPEATED_WORDS} words to repeat at each use"
        )))
    }
}

/// Fails if there are more than `limit` of `what`, which is a limit of SPIR-V's own.
#[inline]
pub fn check_count(count: usize, limit: usize, what: &str) -> Result<()> {
    if count <= limit { Ok(()) } else { Err(over_count(count, limit, what)) }
}

#[cold]
fn over_count(count: usize, limit: usize, what: &str) -> Fault {
    Fault::limit(format!("{count} {what} are over SPIR-V's limit of {limit}"))
}
