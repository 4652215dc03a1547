//! Replaces an object by one stack slot for each of its parts, for promotion to finish.
//!
//! An access that matches no slot is put together from the lanes and bits of those that it overlaps.

use spirel_ir::*;

use super::copies;
use super::objects::Objects;
use super::slots::{Leaf, Slots};
use crate::fault::Result;
use crate::limits::check_growth;
use crate::shader::bytes::{is_padding, members};
use crate::shader::evaluate::load_constant;
use crate::shader::promote::allocate;

/// Returns whether anything changed.
pub fn run(module: &Module, body: &mut Body, private: &EntitySet<Global>) -> Result<bool> {
    let mut objects = Objects::survey(module, body, private);
    let mut has_changed = false;
    // The loads and stores that stand for a copy have a say in the slots of its other side.
    if objects.has_copies() {
        let expanded = copies::run(module, body, &objects)?;
        has_changed = expanded.inst_count() != body.inst_count();
        *body = expanded;
        objects = Objects::survey(module, body, private);
    }
    let mut initial_values = Vec::new();
    for object in &mut objects.all {
        let initializer = module.as_global(object.base);
        let initializer =
            initializer.and_then(|base| module.globals[base].as_variable()?.initializer);
        let values = object.slots.as_ref().filter(|_| !object.is_copied()).and_then(|slots| {
            let initial = |slot: &Leaf| match initializer {
                Some(whole) => load_constant(module, whole, slot.offset, slot.ty).map(Some),
                // Splitting gains nothing for a single slot that promotion has left in memory.
                None => (slot.ty != object.ty || object.is_punned).then_some(None),
            };
            slots.0.iter().map(initial).collect::<Option<Vec<_>>>()
        });
        if values.is_none() {
            object.slots = None;
        }
        initial_values.push(values.unwrap_or_default());
    }
    if objects.all.iter().any(|object| object.slots.is_some()) {
        *body = rewrite(module, body, &objects, &initial_values)?;
        has_changed = true;
    }
    Ok(has_changed)
}

fn rewrite(
    module: &Module,
    body: &Body,
    objects: &Objects,
    initial_values: &[Vec<Option<Const>>],
) -> Result<Body> {
    let mut pointers: Vec<Vec<Value>> = Vec::new();
    let mut rewriter = Rewriter::new(module, body);
    rewriter.walk(|out, inst| {
        if inst.index() == body.params().len() {
            for (object, values) in objects.all.iter().zip(initial_values) {
                let slots = object.slots.iter().flat_map(|slots| &slots.0).zip(values);
                pointers.push(slots.map(|(slot, &value)| allocate(out, slot.ty, value)).collect());
            }
        }
        let (pointer, stored) = match body[inst].op {
            Op::Load { pointer, .. } => (Some(pointer), None),
            Op::Store { pointer, value, .. } => (Some(pointer), Some(out.get(value))),
            _ => (None, None),
        };
        match pointer.and_then(|pointer| objects.resolve(pointer)) {
            Some((address, slots)) => {
                let parts = Parts { module, slots, pointers: &pointers[address.object] };
                match stored {
                    Some(value) => parts.write(out, address.offset, value),
                    None => {
                        let value = parts.read(out, address.offset, body[inst].ty);
                        out.set(inst, value);
                    }
                }
            }
            None => out.copy(inst),
        }
        check_growth(out, inst).map_err(|fault| fault.at(body, inst))
    })?;
    Ok(rewriter.finish())
}

/// The new stack slots of one object.
struct Parts<'a> {
    module: &'a Module,
    slots: &'a Slots,
    pointers: &'a [Value],
}

impl Parts<'_> {
    fn overlapping(&self, leaf: Leaf) -> impl Iterator<Item = (Leaf, Value)> {
        self.slots.overlapping(leaf).map(|slot| (self.slots.0[slot], self.pointers[slot]))
    }

    /// The slot that has exactly the bytes of `leaf`.
    fn same_bytes(&self, leaf: Leaf) -> Option<(Leaf, Value)> {
        let first = self.overlapping(leaf).next();
        first.filter(|(slot, _)| (slot.offset, slot.end) == (leaf.offset, leaf.end))
    }

    fn read(&self, out: &mut Builder, offset: u64, ty: Type) -> Value {
        let module = self.module;
        let leaf = Leaf::new(module, offset, ty);
        if is_padding(module, ty) {
            return module.const_undef(ty).into();
        } else if module.types[ty].class != Class::Aggregate
            && let Some((slot, pointer)) = self.same_bytes(leaf)
        {
            let value = out.load(slot.ty, pointer, Access::default());
            return out.cast(CastOp::Bitcast, value, ty);
        } else if module.types.member_count(ty).is_some() {
            let read = |(inner, member)| self.read(out, offset + inner, member);
            let values: Vec<Value> = members(module, ty).map(read).collect();
            return out.compose(ty, &values);
        }

        let mut bits = None;
        for (slot, pointer) in self.overlapping(leaf) {
            let whole = out.load(slot.ty, pointer, Access::default());
            for (index, lane) in slot.lanes_in(module, leaf) {
                let value = index.map_or(whole, |index| out.extract(whole, index));
                if (lane.offset, lane.end) == (leaf.offset, leaf.end) {
                    return out.cast(CastOp::Bitcast, value, ty);
                }
                let part = move_bits(out, value, lane, leaf);
                bits = Some(bits.map_or(part, |bits| out.binary(BinaryOp::Or, bits, part)));
            }
        }
        bits.map_or(out.poison(ty), |bits| out.cast(CastOp::Bitcast, bits, ty))
    }

    fn write(&self, out: &mut Builder, offset: u64, value: Value) {
        let (module, ty) = (self.module, out.type_of(value));
        let leaf = Leaf::new(module, offset, ty);
        if is_padding(module, ty) {
            return;
        } else if module.types[ty].class != Class::Aggregate
            && let Some((slot, pointer)) = self.same_bytes(leaf)
        {
            let value = out.cast(CastOp::Bitcast, value, slot.ty);
            return out.store(pointer, value, Access::default());
        } else if module.types.member_count(ty).is_some() {
            for (index, (inner, _)) in (0..).zip(members(module, ty)) {
                let member = out.extract(value, index);
                self.write(out, offset + inner, member);
            }
            return;
        }

        for (slot, pointer) in self.overlapping(leaf) {
            let mut whole = out.load(slot.ty, pointer, Access::default());
            for (index, lane) in slot.lanes_in(module, leaf) {
                let mut bits = value;
                if (lane.offset, lane.end) != (leaf.offset, leaf.end) {
                    bits = move_bits(out, value, leaf, lane);
                }
                if lane.offset < leaf.offset || leaf.end < lane.end {
                    let old = index.map_or(whole, |index| out.extract(whole, index));
                    let old = out.cast(CastOp::Bitcast, old, out.type_of(bits));
                    let kept = out.binary_with(BinaryOp::And, old, !mask(leaf, lane) as i64);
                    bits = out.binary(BinaryOp::Or, kept, bits);
                }
                let new = out.cast(CastOp::Bitcast, bits, lane.ty);
                whole = index.map_or(new, |index| out.insert(whole, index, new));
            }
            out.store(pointer, whole, Access::default());
        }
    }
}

/// An integer as wide as the scalar `to`, with the bytes that `value`, which lies at `from`, has there.
fn move_bits(out: &mut Builder, value: Value, from: Leaf, to: Leaf) -> Value {
    let types = &out.module.types;
    let integer = |leaf: Leaf| types.int(types[leaf.ty].scalar_bits);
    let mut bits = out.cast(CastOp::Bitcast, value, integer(from));
    if from.offset < to.offset {
        bits = out.binary_with(BinaryOp::LShr, bits, 8 * (to.offset - from.offset) as i64);
    }
    bits = out.resize(CastOp::ZExt, bits, integer(to));
    if to.offset < from.offset {
        bits = out.binary_with(BinaryOp::Shl, bits, 8 * (from.offset - to.offset) as i64);
    }
    bits
}

/// The bits of the scalar `whole` that `part` covers.
fn mask(part: Leaf, whole: Leaf) -> u64 {
    let bytes = part.offset.max(whole.offset)..part.end.min(whole.end);
    bytes.fold(0, |mask, byte| mask | 0xff << (8 * (byte - whole.offset)))
}
