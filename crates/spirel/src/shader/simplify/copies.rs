//! Expands `memcpy`, `memmove` and `memset` into loads and stores of an object's slots.

use spirel_ir::*;

use super::objects::{Objects, Transfer};
use super::slots::{Leaf, words};
use crate::fault::Result;
use crate::limits::check_growth;
use crate::shader::bytes::{is_number, repeat_byte};

pub fn run(module: &Module, body: &Body, objects: &Objects) -> Result<Body> {
    let mut rewriter = Rewriter::new(module, body);
    rewriter.walk(|rewriter, inst| {
        let transfer = Transfer::of(module, body, inst);
        if transfer.and_then(|transfer| expand(rewriter, objects, transfer)).is_none() {
            rewriter.copy(inst);
        }
        check_growth(rewriter, inst).map_err(|fault| fault.at(body, inst))
    })?;
    Ok(rewriter.finish())
}

/// Writes nothing if it fails.
fn expand(out: &mut Rewriter, objects: &Objects, transfer: Transfer) -> Option<()> {
    let module = out.module;
    // The source knows best what it holds: the target may be plain bytes.
    let (address, slots) =
        objects.resolve(transfer.source).or_else(|| objects.resolve(transfer.target))?;
    let range = Leaf { offset: address.offset, end: address.offset + transfer.size, ty: Type::I8 };
    let mut pieces = Vec::new();
    for &slot in slots.0.get(slots.overlapping(range))? {
        cut(module, slot, range, &mut pieces)?;
    }

    let (target, source) = (out.get(transfer.target), out.get(transfer.source));
    let is_fill = out.type_of(source) == Type::I8;
    let is_zero = module.as_bits(source) == Some(0);
    if is_fill && !is_zero && !pieces.iter().all(|piece| is_number(module, piece.ty)) {
        return None;
    }
    let access = Access::aligned(1);
    // All is read before any is written, since the two sides of a `memmove` can overlap.
    let read = |piece: &Leaf| match is_fill {
        true => repeat_byte(out, source, piece.ty),
        false => {
            let pointer = out.offset(source, (piece.offset - range.offset) as i64);
            out.load(piece.ty, pointer, access)
        }
    };
    let values: Vec<Value> = pieces.iter().map(read).collect();
    for (piece, value) in pieces.iter().zip(values) {
        let pointer = out.offset(target, (piece.offset - range.offset) as i64);
        out.store(pointer, value, access);
    }
    Some(())
}

/// Adds the part of `slot` that lies in `range`: all of it, or else lanes, or else integers.
fn cut(module: &Module, slot: Leaf, range: Leaf, pieces: &mut Vec<Leaf>) -> Option<()> {
    let is_inside = |leaf: Leaf| range.offset <= leaf.offset && leaf.end <= range.end;
    if is_inside(slot) {
        pieces.push(slot);
        return Some(());
    }
    for (_, lane) in is_number(module, slot.ty).then(|| slot.lanes_in(module, range))? {
        if is_inside(lane) {
            pieces.push(lane);
        } else {
            pieces.extend(words(module, lane.offset.max(range.offset), lane.end.min(range.end)));
        }
    }
    Some(())
}
