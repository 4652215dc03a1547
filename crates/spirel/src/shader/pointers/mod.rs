//! Makes pointers logical: afterwards each one is an access chain into a variable, made right
//! before the one load, store or atomic that uses it, at just the type that is accessed.
//!
//! A pointer or a resource handle is a *reference*. It stands for a [root](roots), which is a
//! variable or a resource, with an index if that is an array of resources, and an [offset](offset).
//!
//! 1. [`origins`] finds the roots that each reference can have.
//! 2. [`rewrite`] carries references as those numbers, and [`dispatch`] branches where there are
//!    several roots.
//! 3. [`access`] looks for the members at each offset, in the type that the root is declared with.
//! 4. Where that fails, [`storage`] has the same memory as plain words. A buffer gets one more
//!    variable at its binding. Any other variable changes its type, and step 2 starts over.
//!
//! A physical address would be one more kind of root, made by `inttoptr`.

mod access;
mod atomics;
mod bindings;
mod calls;
mod copies;
mod dispatch;
mod encoding;
mod initializers;
mod locate;
mod offset;
mod origins;
mod parameters;
mod references;
mod rewrite;
mod roots;
mod storage;
mod texels;

use spirel_ir::{Body, Program};

pub use self::bindings::Bindings;
use self::encoding::Encodings;
use self::origins::Origins;
use self::rewrite::Pass;
use self::roots::Roots;
use self::storage::Storage;
use super::sweep;
use crate::fault::Result;

/// A copy can pass the need for words on from one variable to the next. After this many rounds all
/// of them get words at once.
const MAX_ROUNDS: usize = 4;

pub fn run(Program { module, bodies }: &mut Program, mut bindings: Bindings) -> Result<()> {
    let encodings = Encodings::new(module);
    let mut roots = Roots::new(module);
    let survey = |body| Origins::find(module, body, &encodings, &mut roots);
    let origins: Vec<Origins> = bodies.iter().map(survey).collect::<Result<_>>()?;
    roots.resources().for_each(|resource| bindings.add(resource.binding));
    bindings.hand_out();

    let mut storage = Storage::new(module, &roots, bindings);
    let mut rounds = 0;
    *bodies = loop {
        let rewrite = |(body, origins)| Pass::run(module, body, origins, &encodings, &mut storage);
        let rewritten: Vec<Body> =
            bodies.iter().zip(&origins).map(rewrite).collect::<Result<_>>()?;
        rounds += 1;
        if !storage.switch_to_words(module, rounds == MAX_ROUNDS) {
            break rewritten;
        }
    };
    storage.finish(module);
    bodies.iter_mut().for_each(|body| sweep::run(module, body));
    Ok(())
}
