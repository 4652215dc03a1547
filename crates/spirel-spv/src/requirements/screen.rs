//! A quick test for whether an instruction may add to the requirements.
//!
//! It runs on every instruction written. With a constant opcode, it folds to nothing for arithmetic
//! and control flow, to a test of one operand for loads and stores, and to a test of one bit for
//! opcodes such as `OpPtrAccessChain` that need the same thing every time.

use crate::grammar::CORE_OPCODES;
use crate::{Entry, Enumeration, MemoryAccess, Op, OperandKind, StorageClass};

/// Which instructions with an opcode need a closer look.
#[derive(Clone, Copy)]
enum Select {
    Never,
    First,
    Always,
}

const SELECT: [Select; CORE_OPCODES] = {
    let mut table = [Select::Always; CORE_OPCODES];
    let mut entries = Enumeration::Op.entries();
    while let [entry, rest @ ..] = entries
        && (entry.number() as usize) < CORE_OPCODES
    {
        table[entry.number() as usize] = match entry.is_universal() {
            _ if has_enum_operand(entry) => Select::Always,
            true => Select::Never,
            false => Select::First,
        };
        entries = rest;
    }
    table
};

const fn has_enum_operand(entry: &Entry) -> bool {
    let mut operands = entry.operands();
    while let [operand, rest @ ..] = operands {
        if let OperandKind::Enum(_) | OperandKind::Mask(_) | OperandKind::Opcode = operand.kind {
            return true;
        }
        operands = rest;
    }
    false
}

/// A bit for the number of each extended instruction that needs something. Of the known sets, only
/// GLSL.std.450 has any.
const DEMANDING_EXTENDED: u128 = {
    let mut bits = 0;
    let mut entries = Enumeration::GlslStd450.entries();
    while let [entry, rest @ ..] = entries {
        bits |= (!entry.is_universal() as u128) << entry.number();
        entries = rest;
    }
    bits
};

const UNIVERSAL_ACCESS: u32 =
    MemoryAccess::Volatile.0 | MemoryAccess::Aligned.0 | MemoryAccess::Nontemporal.0;

/// Remembers the opcodes that need no second look.
#[derive(Default)]
pub(crate) struct Screen {
    seen: [u64; CORE_OPCODES / 64],
}

impl Screen {
    /// Whether an instruction needs a closer look. `words` gives all of it, stored or final.
    #[inline(always)]
    pub fn selects<'a>(&mut self, op: Op, words: impl FnOnce() -> &'a [u32]) -> bool {
        let is_demanding_access = |mask: &u32| mask & !UNIVERSAL_ACCESS != 0;
        let index = usize::from(op.0);
        match op {
            Op::Load => words().get(4).is_some_and(is_demanding_access),
            Op::Store => words().get(3).is_some_and(is_demanding_access),
            Op::Variable => words().get(3) != Some(&StorageClass::Function.0),
            Op::ExtInst => words().get(4).is_some_and(|&number| {
                number < u128::BITS && DEMANDING_EXTENDED >> number & 1 != 0
            }),
            _ if index >= CORE_OPCODES => true,
            _ => match SELECT[index] {
                Select::Never => false,
                Select::Always => true,
                Select::First => {
                    let (seen, bit) = (&mut self.seen[index / 64], 1 << (index % 64));
                    let is_first = *seen & bit == 0;
                    *seen |= bit;
                    is_first
                }
            },
        }
    }
}
