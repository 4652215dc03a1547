//! Atomic accesses, which must find one scalar of their own size.

use spirel_ir::*;

use super::dispatch::Place;
use super::locate::Found;
use super::references::Parts;
use super::rewrite::Pass;
use super::storage::View;
use crate::fault::{Fault, Result};
use crate::legalize::{Update, plain_update};
use crate::shader::bytes::{is_number, store_size};
use crate::target::space;

impl Pass<'_, '_> {
    /// Writes `inst` for memory that holds a `ty`. `values` are its new operands after the pointer.
    pub fn atomic(
        &mut self,
        place: &Place,
        inst: Inst,
        ty: Type,
        values: &[Value],
    ) -> Result<Value> {
        let (module, InstData { op, ty: result }) = (self.module, self.source[inst]);
        let is_shared =
            matches!(self.roots.space(module, place.root), space::STORAGE_BUFFER | space::LOCAL);
        if !is_shared && !self.is_image(place.root) {
            return self.unshared_atomic(place, inst, ty, values);
        } else if !is_number(module, ty) {
            return Err(Fault::unsupported("a shader has atomics only on numbers"));
        }
        // These only move bits, so an integer can stand in for a float.
        let is_move = matches!(
            op,
            Op::Load { .. } | Op::Store { .. } | Op::AtomicRmw { op: AtomicOp::Xchg, .. }
        );
        let Some((pointer, held)) = self.atomic_pointer(place, ty, is_move)? else {
            return Ok(self.out.poison(result));
        };
        let mut operands = Parts::from_slice(&[pointer]);
        operands.extend(values.iter().map(|&value| self.out.reinterpret(value, held)));
        let value = self.reissue(inst, if result == ty { held } else { result }, &operands);
        Ok(self.out.reinterpret(value, result))
    }

    /// A pointer to a `ty`, or with `is_move` to any number as wide, and that type. `None` if the
    /// variable has to wait for its words.
    pub fn atomic_pointer(
        &mut self,
        place: &Place,
        ty: Type,
        is_move: bool,
    ) -> Result<Option<(Value, Type)>> {
        let module = self.module;
        if self.is_image(place.root) {
            return self.texel_pointer(place, ty).map(|pointer| Some((pointer, ty)));
        }
        let size = store_size(module, ty);
        let find = |this: &mut Self, view: View| {
            let fits = |held| held == ty || is_move && held == module.integer_like(ty);
            match this.locate(view, place, fits) {
                Found::Member(member) if fits(member.ty) && member.within.alignment() >= size => {
                    Some((this.pointer_to(view, place, &member), member.ty))
                }
                _ => None,
            }
        };
        let view = self.view(place.root)?;
        if let Some(found) = find(self, view) {
            return Ok(Some(found));
        } else if view.space != space::STORAGE_BUFFER {
            let word = if size == 8 { Type::I64 } else { Type::I32 };
            return self.storage.want_words(place.root, view, word).map(|()| None);
        }
        let view = self.storage.word_view(module, place.root, ty)?;
        find(self, view)
            .map(Some)
            .ok_or_else(|| Fault::unsupported("an atomic access must be aligned to its size"))
    }

    /// Vulkan has no atomics on memory that no other invocation can write, and needs none.
    fn unshared_atomic(
        &mut self,
        place: &Place,
        inst: Inst,
        ty: Type,
        values: &[Value],
    ) -> Result<Value> {
        let InstData { op, ty: result } = self.source[inst];
        let old = self.load(place, ty, Access::default())?;
        let (new, result) = match (op, values) {
            (Op::AtomicRmw { op, .. }, &[value]) => (self.updated(op, old, value), old),
            (_, &[expected, replacement]) => {
                let is_equal = self.out.icmp(IntPredicate::Eq, old, expected);
                (
                    self.out.select(is_equal, replacement, old),
                    self.out.compose(result, &[old, is_equal]),
                )
            }
            (_, &[value]) => (value, value),
            _ => return Ok(old),
        };
        self.store(place, ty, new, Access::default())?;
        Ok(result)
    }

    /// The legalizer has left only exchanges and plain updates.
    fn updated(&mut self, op: AtomicOp, old: Value, value: Value) -> Value {
        let ty = self.out.type_of(old);
        match plain_update(op) {
            Some(Update::Binary(op)) => self.out.binary(op, old, value),
            Some(Update::Intrinsic(intrinsic)) => self.out.intrinsic(intrinsic, ty, &[old, value]),
            None => value,
        }
    }
}
