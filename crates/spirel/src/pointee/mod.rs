//! Guesses what each pointer points to.
//!
//! LLVM's pointers are opaque and SPIR-V's are typed. Lowering casts a pointer wherever a use needs
//! another pointee, so any guess gives right code: a good one makes casts rare and signatures natural.
//!
//! `i8` doubles as "no guess". A *refined* type is a type with its guess: a `TypedPointer`, or the
//! plain pointer where the pointee is `i8`. Pointers inside structs and arrays stay plain, so no
//! type can refer to itself.
//!
//! 1. Callees first, one backward walk of each body notes what the uses of each pointer want.
//! 2. Callers first, a parameter that is still unknown takes what is passed to it.
//! 3. Lowering carries refined types forward from where pointers are made.

mod declared;
mod origins;
mod pointers;
mod uses;

use smallvec::SmallVec;
use spirel_ir::{Global, Module, Program, SecondaryMap, Threads, Type, jobs};

pub use self::pointers::{Pointers, pointee};
pub use self::uses::{Wants, byte_stride};
use crate::call_graph::CallGraph;

pub struct Pointees {
    pub signatures: Signatures,
    /// One for each body.
    pub wants: Vec<Wants>,
}

/// The refined result and parameters of every function.
#[derive(Default)]
pub struct Signatures {
    types: Vec<Type>,
    ranges: SecondaryMap<Global, (u32, u32)>,
}

impl Signatures {
    /// The result, then the parameters.
    pub fn of(&self, function: Global) -> &[Type] {
        let (start, end) = self.ranges[function];
        &self.types[start as usize..end as usize]
    }

    fn of_mut(&mut self, function: Global) -> &mut [Type] {
        let (start, end) = self.ranges[function];
        &mut self.types[start as usize..end as usize]
    }

    fn declared(module: &Module, pointers: &mut Pointers) -> Self {
        let mut signatures = Self::default();
        for (function, _) in module.globals.iter().filter(|(_, data)| data.as_function().is_some())
        {
            let start = signatures.types.len() as u32;
            declared::signature(module, function, pointers, &mut signatures.types);
            signatures.ranges[function] = (start, signatures.types.len() as u32);
        }
        signatures
    }
}

/// Guesses nothing, for a target whose pointers cannot be cast.
pub fn as_declared(Program { module, bodies }: &Program) -> Pointees {
    let signatures = Signatures::declared(module, &mut Pointers::new(module));
    Pointees { signatures, wants: bodies.iter().map(Wants::none).collect() }
}

pub fn infer(program: &Program, calls: &CallGraph, threads: &Threads) -> Pointees {
    let Program { module, bodies } = program;
    let mut pointers = Pointers::new(module);
    let mut signatures = Signatures::declared(module, &mut pointers);
    let mut wants = vec![Wants::default(); bodies.len()];
    let mut has_unknown = vec![false; bodies.len()];

    let (order, levels) = calls.levels();
    for level in order.chunk_by(|&one, &other| levels[one] == levels[other]) {
        let members: SmallVec<[_; 8]> = level.iter().map(|&position| &bodies[position]).collect();
        // A call chain has a level for each function, and each would start with an empty cache.
        let found = match jobs::threads_for(&members, threads) {
            1 => members
                .iter()
                .map(|body| Wants::of(module, body, &signatures, &mut pointers))
                .collect(),
            _ => {
                let walk =
                    |pointers: &mut _, _, body: &&_| Wants::of(module, body, &signatures, pointers);
                jobs::run(&members, threads, || Pointers::new(module), walk).0
            }
        };
        for (&position, found) in level.iter().zip(found) {
            let body = &bodies[position];
            if declared::may_infer(module, body.function) {
                let origins = origins::Origins { module, body, wants: &found };
                has_unknown[position] =
                    origins.settle_own_signature(&mut signatures, &mut pointers);
            }
            wants[position] = found;
        }
    }
    for &position in order.iter().rev() {
        if calls.callees(position).any(|callee| has_unknown[callee]) {
            let origins =
                origins::Origins { module, body: &bodies[position], wants: &wants[position] };
            let is_open = |callee| calls.position(callee).is_some_and(|callee| has_unknown[callee]);
            origins.settle_callees(is_open, &mut signatures, &mut pointers);
        }
    }
    Pointees { signatures, wants }
}
