//! Writes random LLVM IR programs that are valid and have exactly one right result.
//!
//! A program is a function of two buffers. It takes a few steps, each of a kind from [`STEPS`],
//! and a step writes its results to the output. Operands are earlier results, constants, or edge
//! values from the input, so no compiler can fold the work away.
//!
//! Each step keeps its own operands within what the Language Reference defines. What is left open
//! there never reaches the output: the bits of a NaN, padding, and addresses.

mod aggregates;
mod atomics;
mod builder;
mod control;
mod floats;
mod functions;
mod integers;
mod literals;
mod masked;
mod memory;
mod operands;
mod types;
mod vectors;

pub use self::builder::BUFFERS;
use self::builder::Builder;
use crate::random::Random;

/// The layout that programs are meant for, on the host too: that of `spirv64`.
pub const DATA_LAYOUT: &str = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-\
                               v512:512-v1024:1024-n8:16:32:64";

/// A program counts on both of its buffers being aligned to this.
pub const BUFFER_ALIGN: usize = 16;

/// What sort of program to write.
#[derive(Clone, Copy)]
pub struct Features {
    /// Address space 0 is flat: it holds variables, and points anywhere.
    pub flat: bool,
    /// Words that the text may not have, since a runtime lacks what they stand for.
    pub avoided: &'static [&'static str],
}

pub struct Program {
    pub seed: u64,
    /// The function to call, with the output and then the input as `ptr addrspace(1)`.
    pub entry: String,
    /// Definitions, whose names no other seed has.
    pub text: String,
    pub input: Vec<u8>,
    /// The length of the output, which starts as zeros. The first word is left alone.
    pub output_bytes: usize,
    /// Where each part of the output starts, and the value that goes there.
    labels: Vec<(usize, String)>,
}

impl Program {
    pub fn generate(seed: u64, features: Features) -> Self {
        let attempts = Random::new(seed);
        loop {
            let mut builder = Builder::new(seed, Random::new(attempts.bits()), features);
            builder.steps(builder.random.within(2..=5));
            let program = builder.finish();
            if !features.avoided.iter().any(|word| program.text.contains(word)) {
                return program;
            }
        }
    }

    /// The value that a byte of the output belongs to.
    pub fn label(&self, offset: usize) -> Option<&str> {
        self.labels.iter().rfind(|(start, _)| *start <= offset).map(|(_, label)| label.as_str())
    }
}

type Step = fn(&mut Builder);

/// Every kind of step, with its weight.
const STEPS: &[(u32, Step)] = &[
    (8, integers::arithmetic),
    (4, integers::flagged),
    (5, integers::shift),
    (4, integers::division),
    (4, integers::comparison),
    (4, integers::resize),
    (4, integers::bits),
    (2, integers::funnel_shift),
    (3, integers::overflow),
    (4, integers::clamping),
    (1, integers::three_way),
    (2, integers::fixed_point),
    (1, integers::hint),
    (3, floats::arithmetic),
    (2, floats::comparison),
    (2, floats::unary),
    (2, floats::extremum),
    (1, floats::resize),
    (3, floats::to_integer),
    (2, floats::from_integer),
    (1, floats::classify),
    (2, floats::exponent),
    (1, floats::constrained),
    (3, vectors::shuffle),
    (3, vectors::lane),
    (4, vectors::bitcast),
    (3, vectors::reduction),
    (3, vectors::rearrangement),
    (1, vectors::counting),
    (1, vectors::matrix),
    (1, memory::matrix),
    (2, masked::contiguous),
    (2, masked::scattered),
    (1, masked::predicated),
    (3, memory::round_trip),
    (1, memory::bytes),
    (3, memory::transfer),
    (2, memory::addresses),
    (4, atomics::update),
    (2, atomics::exchange),
    (2, aggregates::in_registers),
    (2, aggregates::in_memory),
    (2, aggregates::in_variable),
    (3, functions::call),
    (1, functions::variadic_call),
    (1, functions::mismatched_call),
    (2, control::branch),
    (2, control::switch),
    (2, control::cycle),
    (1, control::trap),
];

/// Steps hold other steps, down to this depth.
const MAX_DEPTH: u32 = 3;

impl Builder {
    /// Takes up to `count` steps.
    fn steps(&mut self, count: u32) {
        if self.depth < MAX_DEPTH {
            self.depth += 1;
            (0..count).for_each(|_| self.random.weighted(STEPS)(self));
            self.depth -= 1;
        }
    }
}

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// The constant that holds these bytes, with its type.
pub fn byte_array(bytes: &[u8]) -> String {
    let escaped = String::from_iter(bytes.iter().map(|byte| format!("\\{byte:02x}")));
    format!("[{} x i8] c\"{escaped}\"", bytes.len())
}
