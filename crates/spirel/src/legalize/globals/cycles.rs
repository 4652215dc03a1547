//! Initializers that refer to each other, which SPIR-V has no order to declare in.
//!
//! A reference that closes a cycle is left null, and handed back as a store for someone to make.

use foldhash::HashSet;
use spirel_ir::*;

use super::{for_each_global, is_program_data, spaces};
use crate::fault::{Fault, Result};
use crate::legalize::expander::align_at;
use crate::limits::MAX_CYCLIC_REFERENCES;
use crate::target::space;

/// A part of an initializer that has to be stored at run time.
pub(super) struct Patch {
    pub(super) variable: Global,
    /// Whether the program promises not to write it.
    pub(super) is_constant: bool,
    offset: u64,
    value: Const,
}

impl Patch {
    pub(super) fn store(&self, builder: &mut Builder) {
        let (module, data) = (builder.module, &builder.module.globals[self.variable]);
        let at = builder.offset(module.address_of(self.variable).into(), self.offset as i64);
        let align = align_at(module.align_or_natural(data.align, data.ty), self.offset);
        builder.store(at, self.value.into(), Access::aligned(align));
    }
}

pub(super) fn cut(program: &mut Program) -> Result<Vec<Patch>> {
    let Some(ranks) = ranks_if_cyclic(&program.module) else { return Ok(Vec::new()) };
    let module = &program.module;
    let needs_constant_patch = |variable| {
        module.globals[variable].address_space == space::CONSTANT
            && initializer(module, variable)
                .is_some_and(|value| closes_cycle(module, &ranks, variable, value))
    };
    if module.globals.keys().any(needs_constant_patch) {
        spaces::merge_constant_into_global(program);
    }

    let (module, mut patches) = (&mut program.module, Vec::new());
    for variable in module.globals.keys() {
        let Some(old) = initializer(module, variable) else { continue };
        let is_constant =
            module.globals[variable].as_variable().is_some_and(|variable| variable.is_constant);
        let mut cutter = Cutter {
            module,
            ranks: &ranks,
            variable,
            is_constant,
            patches: &mut patches,
            clean: HashSet::default(),
        };
        let new = cutter.cut(old, 0);
        if patches.len() > MAX_CYCLIC_REFERENCES {
            let message = format!("initializers close over {MAX_CYCLIC_REFERENCES} cycles");
            return Err(Fault::limit(message).in_global(variable));
        } else if new == old {
            continue;
        }
        let data = &mut module.globals[variable];
        if let GlobalKind::Variable(variable) = &mut data.kind {
            (variable.initializer, variable.is_constant) = (Some(new), false);
        }
    }
    Ok(patches)
}

/// The initializer of a variable, if it could refer to another.
pub(super) fn initializer(module: &Module, variable: Global) -> Option<Const> {
    let data = &module.globals[variable];
    let initializer = data.as_variable()?.initializer?;
    let may_refer =
        module.constants[initializer].depth > 0 || module.as_global(initializer).is_some();
    (may_refer && is_program_data(data)).then_some(initializer)
}

/// Ranks the variables, from 1, by when a depth-first search leaves them. A reference closes a
/// cycle just when it is to no lower rank.
fn ranks_if_cyclic(module: &Module) -> Option<SecondaryMap<Global, u32>> {
    enum Visit {
        Enter(Global),
        Leave(Global),
    }
    const OPEN: u32 = u32::MAX;
    let (mut ranks, mut left, mut is_cyclic) = (SecondaryMap::new(), 0, false);
    let mut pending: Vec<Visit> = module.globals.keys().rev().map(Visit::Enter).collect();
    while let Some(visit) = pending.pop() {
        match visit {
            Visit::Enter(variable) => {
                is_cyclic |= ranks[variable] == OPEN;
                if let Some(initializer) =
                    initializer(module, variable).filter(|_| ranks[variable] == 0)
                {
                    ranks[variable] = OPEN;
                    pending.push(Visit::Leave(variable));
                    for_each_global(module, initializer, &mut HashSet::default(), &mut |global| {
                        pending.push(Visit::Enter(global))
                    });
                }
            }
            Visit::Leave(variable) => {
                left += 1;
                ranks[variable] = left;
            }
        }
    }
    is_cyclic.then_some(ranks)
}

struct Cutter<'a> {
    module: &'a Module,
    ranks: &'a SecondaryMap<Global, u32>,
    variable: Global,
    is_constant: bool,
    patches: &'a mut Vec<Patch>,
    /// The parts that are known to need no patch.
    clean: HashSet<Const>,
}

impl Cutter<'_> {
    /// `value` lies at `offset` in the variable.
    fn cut(&mut self, value: Const, offset: u64) -> Const {
        let module = self.module;
        let ConstData { ty, ref kind, .. } = module.constants[value];
        let kept = match kind {
            _ if self.clean.contains(&value) || self.patches.len() > MAX_CYCLIC_REFERENCES => value,
            ConstKind::Aggregate(members) if module.types[ty].lanes == 0 => {
                let cut = |(index, &member): (usize, &Const)| {
                    let stride = module.size_of(module.constants[member].ty);
                    let within = module
                        .layout_of(ty)
                        .offsets
                        .get(index)
                        .copied()
                        .unwrap_or(stride.saturating_mul(index as u64));
                    self.cut(member, offset.saturating_add(within))
                };
                module.const_aggregate(ty, members.iter().enumerate().map(cut).collect::<Vec<_>>())
            }
            _ if closes_cycle(module, self.ranks, self.variable, value) => {
                self.patches.push(Patch {
                    variable: self.variable,
                    is_constant: self.is_constant,
                    offset,
                    value,
                });
                module.const_zero(ty)
            }
            _ => value,
        };
        if kept == value {
            self.clean.insert(value);
        }
        kept
    }
}

fn closes_cycle(
    module: &Module,
    ranks: &SecondaryMap<Global, u32>,
    variable: Global,
    value: Const,
) -> bool {
    let mut closes = false;
    for_each_global(module, value, &mut HashSet::default(), &mut |global| {
        closes |= ranks[global] >= ranks[variable];
    });
    closes
}
