//! The `alloca`s that have to give a new slot in each round of a loop, which no shader can.
//!
//! Inlining and promotion often show that an address is not kept after all. Until then such an
//! `alloca` stays in its loop, and the legalizer refuses one that is still there.

use foldhash::HashSet;
use spirel_ir::*;

use crate::legalize::Slots;

/// By the function that each was read in, since any other `alloca` that inlining brings into a loop
/// is freed by a return.
pub struct FreshSlots(HashSet<(Global, Inst)>);

impl FreshSlots {
    pub fn find(Program { module, bodies }: &Program) -> Self {
        let sources = |body| must_be_fresh(module, body).map(move |inst| Body::source(body, inst));
        Self(bodies.iter().flat_map(sources).collect())
    }

    /// Those whose address `body` may still keep.
    pub fn in_body(&self, module: &Module, body: &Body) -> EntitySet<Inst> {
        let mut found = EntitySet::new();
        if !self.0.is_empty() {
            let own =
                must_be_fresh(module, body).filter(|&inst| self.0.contains(&body.source(inst)));
            own.for_each(|inst| _ = found.insert(inst));
        }
        found
    }
}

fn must_be_fresh(module: &Module, body: &Body) -> impl Iterator<Item = Inst> {
    let slots = Slots::default();
    let later = (body.terminator(Block::ENTRY).index()..body.inst_count()).map(Inst::new);
    later.filter(move |&inst| {
        matches!(body[inst].op, Op::Alloca { .. }) && slots.must_be_fresh(module, body, inst)
    })
}
