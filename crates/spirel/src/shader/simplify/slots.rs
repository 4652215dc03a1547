//! Chooses the scalars, vectors and handles that stand for the bytes of an object.

use std::collections::BTreeMap;

use spirel_ir::*;

use super::roots::holds_handle;
use crate::shader::bytes::{is_number, is_padding, members, store_size, word_dividing};
use crate::shader::layout::{contains, is_stated_padding};

/// An object of more parts is as well off in memory, unless it has handles, which cannot be there.
const MAX_PARTS: usize = 64;
pub const MAX_PARTS_WITH_HANDLES: usize = 4096;

/// A value that is no struct or array, and where it lies.
#[derive(Clone, Copy, PartialEq)]
pub struct Leaf {
    pub offset: u64,
    pub end: u64,
    pub ty: Type,
}

impl Leaf {
    pub fn new(module: &Module, offset: u64, ty: Type) -> Self {
        Self { offset, end: offset.saturating_add(store_size(module, ty)), ty }
    }

    /// The lanes of a vector of numbers that share a byte with `other`, by number; or else itself.
    pub fn lanes_in(
        self,
        module: &Module,
        other: Self,
    ) -> impl Iterator<Item = (Option<u32>, Self)> + use<> {
        let TypeData { scalar: ty, scalar_bits, lanes, .. } = module.types[self.ty];
        let size = u64::from(scalar_bits / 8).max(1);
        let first = other.offset.saturating_sub(self.offset) / size;
        let last = (other.end.min(self.end) - self.offset).div_ceil(size);
        (first..last).map(move |lane| {
            let offset = self.offset + lane * size;
            ((lanes > 0).then_some(lane as u32), Self { offset, end: offset + size, ty })
        })
    }
}

/// Aligned integers that cover the bytes from `start` to `end`.
pub fn words(module: &Module, mut start: u64, end: u64) -> impl Iterator<Item = Leaf> {
    std::iter::from_fn(move || {
        let most = 1 << end.checked_sub(start)?.checked_ilog2()?;
        let word = Leaf::new(module, start, word_dividing(module, start | most));
        start = word.end;
        Some(word)
    })
}

/// Adds the leaves of a `ty` at `offset`. Fails once it has passed more than `room` members.
fn collect_leaves(
    module: &Module,
    (offset, ty): (u64, Type),
    room: &mut usize,
    leaves: &mut Vec<Leaf>,
) -> Option<()> {
    *room = room.checked_sub(1)?;
    if is_padding(module, ty) {
        return Some(());
    } else if module.types[ty].class != Class::Aggregate {
        leaves.push(Leaf::new(module, offset, ty));
        return Some(());
    }
    members(module, ty).try_for_each(|(inner, member)| {
        collect_leaves(module, (offset.saturating_add(inner), member), room, leaves)
    })
}

/// Leaves that do not overlap, in order.
pub struct Slots(pub Vec<Leaf>);

impl Slots {
    /// Slots for an object of type `ty`, out of which each of the `accesses` can be made.
    pub fn choose(module: &Module, ty: Type, accesses: &[(u64, Type)]) -> Option<Self> {
        let limit = if holds_handle(module, ty) { MAX_PARTS_WITH_HANDLES } else { MAX_PARTS };
        let (mut accessed, mut declared) = (Vec::new(), Vec::new());
        for &access in accesses {
            collect_leaves(module, access, &mut { limit }, &mut accessed)?;
        }
        // An optimizer leaves arrays of bytes whose type says nothing of what they hold.
        let candidates = match module.types[ty].kind {
            TypeKind::Array { element: Type::I8, length } if length <= 4 * MAX_PARTS as u64 => {
                let quads = (0..length / 4).map(|quad| Leaf::new(module, 4 * quad, Type::I32));
                let bytes = (0..length).map(|byte| Leaf::new(module, byte, Type::I8));
                declared.extend(quads.chain(bytes));
                [&accessed, &declared]
            }
            _ => {
                collect_leaves(module, (0, ty), &mut { limit }, &mut declared)?;
                [&declared, &accessed]
            }
        };

        let mut chosen = BTreeMap::<u64, Leaf>::new();
        for &leaf in candidates.into_iter().flatten() {
            let previous = chosen.range(..leaf.end).next_back();
            if previous.is_none_or(|(_, previous)| previous.end <= leaf.offset) {
                chosen.insert(leaf.offset, leaf);
            }
        }
        let slots = Self(chosen.into_values().collect());
        accessed.iter().all(|&leaf| slots.can_make(module, leaf)).then_some(slots)
    }

    /// Adds slots for the padding of a `ty`, whose bytes a copy carries like any others.
    /// Where the type states its padding, as that of a cbuffer does, there is nothing in it.
    pub fn with_padding(mut self, module: &Module, ty: Type) -> Option<Self> {
        let ends = [0].into_iter().chain(self.0.iter().map(|slot| slot.end));
        let starts = self.0.iter().map(|slot| slot.offset).chain([module.size_of(ty)]);
        let gaps = ends.zip(starts).flat_map(|(start, end)| words(module, start, end));
        let padding: Vec<Leaf> = gaps.take(MAX_PARTS_WITH_HANDLES + 1).collect();
        if padding.is_empty() || contains(module, ty, is_stated_padding) {
            return Some(self);
        }
        (padding.len() <= MAX_PARTS_WITH_HANDLES).then_some(())?;
        self.0.extend(padding);
        self.0.sort_unstable_by_key(|slot| slot.offset);
        Some(self)
    }

    /// The numbers of the slots that share a byte with `leaf`.
    pub fn overlapping(&self, leaf: Leaf) -> std::ops::Range<usize> {
        self.0.partition_point(|slot| slot.end <= leaf.offset)
            ..self.0.partition_point(|slot| slot.offset < leaf.end)
    }

    fn can_make(&self, module: &Module, leaf: Leaf) -> bool {
        let slots = &self.0[self.overlapping(leaf)];
        let shared = |slot: &Leaf| slot.end.min(leaf.end) - slot.offset.max(leaf.offset);
        slots == [leaf]
            || is_number(module, leaf.ty)
                && slots.iter().all(|slot| is_number(module, slot.ty))
                && slots.iter().map(shared).sum::<u64>() == leaf.end - leaf.offset
    }
}
