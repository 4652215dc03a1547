//! Numbers the bindings that the source leaves open.
//!
//! Each takes the lowest free number of its set, in the order of declaration. An array of resources
//! takes one number, like any other.

use std::collections::{BTreeMap, BTreeSet};

use spirel_ir::*;

use super::roots::Callees;
use crate::builtins::spv::Resource;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Binding {
    pub set: u32,
    pub is_implicit: bool,
    /// For an implicit binding, its place in the order of declaration.
    pub number: u32,
}

impl Binding {
    /// What a call that makes a handle says, if that is constant.
    pub fn of_call(module: &Module, callee: Resource, args: &[Value]) -> Option<Self> {
        let (set, number, is_implicit) = match callee {
            Resource::FromBinding => (0, 1, false),
            Resource::FromImplicitBinding => (1, 0, true),
            Resource::CounterFromBinding => (2, 1, false),
            Resource::CounterFromImplicitBinding => (2, 1, true),
            _ => return None,
        };
        let arg = |index: usize| module.as_bits(*args.get(index)?)?.try_into().ok();
        Some(Self { set: arg(set)?, is_implicit, number: arg(number)? })
    }
}

/// Every binding of a module, with its final number.
#[derive(Default)]
pub struct Bindings(BTreeMap<Binding, u32>);

impl Bindings {
    /// The bindings that the input spells out. They count even if nothing uses their handles, so
    /// this comes before any code is removed.
    pub fn stated(Program { module, bodies }: &Program) -> Self {
        let (callees, mut bindings) = (Callees::new(module), Self::default());
        for body in bodies {
            for (inst, _) in body.iter() {
                if let Some((callee, args)) = callees.resource_call(module, body, inst)
                    && let Some(binding) = Binding::of_call(module, callee, args)
                {
                    bindings.add(binding);
                }
            }
        }
        bindings
    }

    pub(super) fn add(&mut self, binding: Binding) {
        self.0.insert(binding, binding.number);
    }

    pub(super) fn hand_out(&mut self) {
        let explicit = self.0.keys().filter(|binding| !binding.is_implicit);
        let taken: BTreeSet<_> = explicit.map(|binding| (binding.set, binding.number)).collect();
        let mut next = (0, 0);
        for (binding, number) in self.0.iter_mut().filter(|(binding, _)| binding.is_implicit) {
            next = next.max((binding.set, 0));
            while taken.contains(&next) {
                next.1 += 1;
            }
            *number = next.1;
            next.1 += 1;
        }
    }

    pub(super) fn number(&self, binding: Binding) -> u32 {
        self.0[&binding]
    }
}
