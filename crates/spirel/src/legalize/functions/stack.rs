//! Stack slots of a fixed size, which SPIR-V declares once, in the entry block.

use std::cell::OnceCell;
use std::convert::Infallible;

use spirel_ir::*;
use spirel_spv::Extension;

use super::pointers::derived_from;
use crate::fault::{Fault, Result};
use crate::legalize::expander::Expander;

/// What is known about the `alloca`s of one body, worked out when it is first asked for.
#[derive(Default)]
pub struct Slots {
    cyclic: OnceCell<EntitySet<Block>>,
    escaping: OnceCell<EntitySet<Inst>>,
}

impl Slots {
    /// Whether the slot that `alloca` gave may still be in use when it runs again.
    pub fn must_be_fresh(&self, module: &Module, body: &Body, alloca: Inst) -> bool {
        let block = body.block_of(alloca);
        block != Block::ENTRY
            && self.cyclic.get_or_init(|| cyclic_blocks(body)).contains(block)
            && self.escaping.get_or_init(|| escaping_slots(module, body)).contains(alloca)
    }
}

/// The blocks that can reach themselves, by Kosaraju's algorithm.
fn cyclic_blocks(body: &Body) -> EntitySet<Block> {
    let cfg = Cfg::new(body);
    let (mut cyclic, mut seen) = (EntitySet::new(), EntitySet::new());
    for &root in cfg.reverse_postorder() {
        let mut pending = Vec::from_iter(seen.insert(root).then_some(root));
        while let Some(block) = pending.pop() {
            for &predecessor in cfg.predecessors(block) {
                let is_new = seen.insert(predecessor);
                if is_new || predecessor == root {
                    cyclic.insert(predecessor);
                }
                pending.extend(is_new.then_some(predecessor));
            }
        }
    }
    cyclic
}

/// The slots whose address may be kept. Any other use sees the slot that was allocated last.
fn escaping_slots(module: &Module, body: &Body) -> EntitySet<Inst> {
    let mut roots = vec![None; body.inst_count()];
    let root = |roots: &[Option<Inst>], value: Value| roots[value.as_inst()?.index()];
    for (inst, data) in body.iter() {
        roots[inst.index()] = match data.op {
            Op::Alloca { .. } => Some(inst),
            op => derived_from(op).and_then(|base| root(&roots, base)),
        };
    }

    let mut escaping = EntitySet::new();
    let mut escape =
        |value| root(&roots, value).into_iter().for_each(|slot| _ = escaping.insert(slot));
    for (inst, data) in body.iter() {
        match data.op {
            Op::Load { .. } | Op::Debug { .. } => {}
            op if derived_from(op).is_some() => {}
            Op::Store { value, .. } | Op::AtomicRmw { value, .. } => escape(value),
            Op::CmpXchg { values, .. } => body[values].iter().copied().for_each(&mut escape),
            // What these could keep, they would have to return.
            Op::Intrinsic { intrinsic, .. }
                if data.ty == Type::VOID && !stores_argument(intrinsic) => {}
            Op::Call { site, callee, args, .. } => {
                let declared =
                    module.as_global(callee).map(|callee| module.globals[callee].attributes);
                for (index, &arg) in body[args].iter().enumerate() {
                    let forgets = |list| {
                        let attributes = module.attributes.of_param(list, index);
                        attributes.int(AttrKind::Captures) == Some(0)
                            || attributes.has(AttrKind::ByVal)
                    };
                    if !forgets(body[site].attributes) && !declared.is_some_and(forgets) {
                        escape(arg);
                    }
                }
            }
            _ => body.for_each_operand(inst, &mut escape),
        }
    }
    escaping
}

fn stores_argument(intrinsic: Intrinsic) -> bool {
    use Intrinsic::*;
    matches!(intrinsic, MemSetPattern | MaskedStore | MaskedScatter | MaskedCompressStore)
}

impl Expander<'_, '_> {
    /// An `alloca` of one array, for [`hoist`] to move, or else a dynamic one.
    pub(in crate::legalize) fn fixed_alloca(
        &mut self,
        ty: Type,
        element: Type,
        count: u64,
        align: Align,
        is_fresh: bool,
    ) -> Result<Value> {
        const EXTENSION: Extension = Extension::INTEL_variable_length_array;
        let allocated = if count == 1 { element } else { self.module.types.array(element, count) };
        let mut count = self.int(Type::I32, 1);
        if is_fresh {
            let what = "an `alloca` whose address may outlive its round of a loop";
            if self.target.is_shader {
                return Err(Fault::unsupported(format!("a shader has no stack for {what}"))
                    .help("allocate an array ahead of the loop, with an element for each round"));
            } else if !self.target.has(EXTENSION) {
                return Err(Fault::needs_extension(what, EXTENSION));
            }
            // A count that is no constant keeps the `alloca` where it is.
            count = self.push(Op::Freeze { operand: count }, Type::I32);
        }
        Ok(self.push(Op::Alloca { align, allocated, count }, ty))
    }
}

/// Moves every `alloca` of a constant count that lies outside the entry block to its start.
pub(in crate::legalize) fn hoist(module: &Module, body: Body) -> Body {
    let entry_end = body.terminator(Block::ENTRY);
    let is_stray = |inst: Inst| match body[inst].op {
        Op::Alloca { count, .. } => inst > entry_end && module.as_bits(count).is_some(),
        _ => false,
    };
    let strays: Vec<Inst> = (entry_end.index()..body.inst_count())
        .map(Inst::new)
        .filter(|&inst| is_stray(inst))
        .collect();
    if strays.is_empty() {
        return body;
    }

    let first = body.insts(Block::ENTRY).next();
    let mut rewriter = Rewriter::new(module, &body);
    let Ok(()) = rewriter.walk(|rewriter, inst| {
        if Some(inst) == first {
            for &stray in &strays {
                rewriter.origin = body.origin(stray);
                let slot = rewriter.push_inst(body[stray].op, body[stray].ty);
                rewriter
                    .body
                    .attachments
                    .extend(body.attachments_of(stray).map(|(kind, node)| (slot, kind, node)));
                rewriter.set(stray, slot.into());
            }
            rewriter.origin = body.origin(inst);
        }
        if !is_stray(inst) {
            rewriter.copy(inst);
        }
        Ok::<_, Infallible>(())
    });
    rewriter.finish()
}
