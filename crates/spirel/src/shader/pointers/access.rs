//! Loads and stores a value of any type, through the members that its bytes lie in.

use smallvec::SmallVec;
use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use super::dispatch::Place;
use super::encoding::Holds;
use super::locate::Found;
use super::references::Parts;
use super::rewrite::Pass;
use super::storage::View;
use crate::fault::{Fault, Result};
use crate::legalize::{Folding, bits};
use crate::limits::spend_pieces;
use crate::shader::bytes::{
    integer_within, is_number, is_padding, members, store_size, word_dividing,
};
use crate::target::space;

/// A member that holds some of the bytes of an access.
#[derive(Clone, Copy)]
struct Cell {
    pointer: Value,
    held: Type,
    /// The type of those bytes: `held`, or a narrower integer.
    part: Type,
    /// How many bits of the member lie below the part.
    shift: Value,
}

type Cells = SmallVec<[Cell; 4]>;

impl Pass<'_, '_> {
    /// The value is encoded if `ty` holds references.
    pub fn load(&mut self, place: &Place, ty: Type, access: Access) -> Result<Value> {
        let (module, encoded) = (self.module, self.encodings.encoded(ty));
        if self.encodings.holds(ty) == Holds::Itself {
            self.check_holder(place.root, ty)?;
            return self.load(place, encoded, access);
        } else if is_padding(module, ty) {
            return Ok(self.out.zero(encoded));
        } else if let Some(pointer) = self.whole_aggregate(place, ty)? {
            return Ok(self.out.load(ty, pointer, access));
        } else if module.types[ty].class == Class::Aggregate {
            let load = |(start, member)| self.load(&place.plus(start), member, access);
            let values: Vec<Value> = members(module, ty).map(load).collect::<Result<_>>()?;
            return Ok(self.out.compose(encoded, &values));
        } else if self.is_image(place.root) {
            return self.load_texel(place, ty);
        }
        let Some(cells) = self.cells(place, ty, false)? else { return Ok(self.out.poison(ty)) };
        let read = |Cell { pointer, held, part, shift }| {
            let value = self.out.load(held, pointer, access);
            if part == held {
                return value;
            }
            let word = self.out.reinterpret(value, module.integer_like(held));
            let shift = self.out.fold_resize(CastOp::ZExt, shift, module.integer_like(held));
            let moved = self.out.fold(LShr, word, shift);
            self.out.cast(CastOp::Trunc, moved, part)
        };
        let pieces: Parts = cells.into_iter().map(read).collect();
        Ok(self.recut(&pieces, &[ty])[0])
    }

    pub fn store(&mut self, place: &Place, ty: Type, value: Value, access: Access) -> Result<()> {
        let module = self.module;
        if self.encodings.holds(ty) == Holds::Itself {
            self.check_holder(place.root, ty)?;
            return self.store(place, self.encodings.pair, value, access);
        } else if is_padding(module, ty) {
            return Ok(());
        } else if let Some(pointer) = self.whole_aggregate(place, ty)? {
            self.out.store(pointer, value, access);
            return Ok(());
        } else if module.types[ty].class == Class::Aggregate {
            return (0..).zip(members(module, ty)).try_for_each(|(index, (start, member))| {
                let value = self.out.extract(value, index);
                self.store(&place.plus(start), member, value, access)
            });
        } else if self.is_image(place.root) {
            return self.store_texel(place, value);
        }
        let Some(cells) = self.cells(place, ty, true)? else { return Ok(()) };
        let types: SmallVec<[Type; 4]> = cells.iter().map(|cell| cell.part).collect();
        let is_shared = self.roots.space(module, place.root) == space::LOCAL;
        for (cell, piece) in cells.into_iter().zip(self.recut(&[value], &types)) {
            match cell.part == cell.held {
                true => self.out.store(cell.pointer, piece, access),
                false => self.store_part(cell, piece, access, is_shared),
            }
        }
        Ok(())
    }

    /// The rest of a shared word may belong to other invocations, so only atomics can change it.
    fn store_part(&mut self, cell: Cell, piece: Value, access: Access, is_shared: bool) {
        let Cell { pointer, held, part, shift } = cell;
        let word = self.module.integer_like(held);
        let shift = self.out.fold_resize(CastOp::ZExt, shift, word);
        let [bits, mask] = [piece, self.out.int(part, -1)].map(|narrow| {
            let wide = self.out.fold_resize(CastOp::ZExt, narrow, word);
            self.out.fold(Shl, wide, shift)
        });
        let others = self.out.fold_with(Xor, mask, -1);
        if is_shared {
            let access = Access { ordering: Ordering::Monotonic, ..access };
            for (op, value) in [(AtomicOp::And, others), (AtomicOp::Or, bits)] {
                self.out
                    .push(Op::AtomicRmw { op, elementwise: false, access, pointer, value }, word);
            }
            return;
        }
        let old = self.out.load(held, pointer, access);
        let old = self.out.reinterpret(old, word);
        let kept = self.out.fold(And, old, others);
        let new = self.out.fold(Or, kept, bits);
        let new = self.out.reinterpret(new, held);
        self.out.store(pointer, new, access);
    }

    /// A pointer to just this struct or array, if there is one. Otherwise its members are counted.
    fn whole_aggregate(&mut self, place: &Place, ty: Type) -> Result<Option<Value>> {
        if self.module.types[ty].class != Class::Aggregate {
            return Ok(None);
        }
        let view = self.view(place.root)?;
        if !view.is_block
            && let Found::Member(member) = self.locate(view, place, |member| member == ty)
            && member.ty == ty
        {
            return Ok(Some(self.pointer_to(view, place, &member)));
        }
        spend_pieces(&mut self.members_left, self.module.types.member_count(ty).unwrap_or(0))?;
        Ok(None)
    }

    /// `None` if the variable has to wait for its words.
    fn cells(&mut self, place: &Place, ty: Type, writes: bool) -> Result<Option<Cells>> {
        let (module, view) = (self.module, self.view(place.root)?);
        let is_buffer = matches!(view.space, space::STORAGE_BUFFER | space::UNIFORM);
        if !(is_buffer && view.word.is_some())
            && let Some(cells) = self.cells_in(view, place, ty, writes)
        {
            return Ok(Some(cells));
        } else if is_buffer {
            let word = word_dividing(module, place.offset.alignment() | store_size(module, ty));
            let view = self.storage.word_view(module, place.root, word)?;
            if !is_number(module, ty) {
                return Err(Fault::unsupported("a buffer can hold only numbers"));
            }
            return Ok(self.cells_in(view, place, ty, writes));
        }
        // What lies outside an array of words lies outside the variable.
        if view.word.is_none() || !is_number(module, ty) {
            self.storage.want_words(place.root, view, Type::I32)?;
        }
        Ok(None)
    }

    fn cells_in(&mut self, view: View, place: &Place, ty: Type, writes: bool) -> Option<Cells> {
        let module = self.module;
        let (size, mut done, mut cells) = (store_size(module, ty), 0, Cells::new());
        while done < size {
            let fits =
                |member| is_number(module, member) && store_size(module, member) <= size - done;
            let Found::Member(member) = self.locate(view, &place.plus(done), fits) else {
                return None;
            };
            let held = member.ty;
            let most = (size - done).min(member.within.alignment());
            let part =
                if store_size(module, held) <= most { held } else { integer_within(module, most) };
            let is_exact = part == ty && held == ty;
            // Bytes are how an optimizer declares memory that has lost its type.
            let is_untyped =
                held == Type::I8 && module.types[ty].scalar != Type::I8 && view.word.is_none();
            let can_write_part = match view.space {
                space::STORAGE_BUFFER => false,
                space::LOCAL => held == Type::I32 || view.word.is_some(),
                _ => true,
            };
            if !is_exact && (!is_number(module, held) || !is_number(module, ty) || is_untyped)
                || writes && part != held && !can_write_part
            {
                return None;
            }
            let bytes = member.within.in_units(&mut self.out, 1);
            let shift = self.out.fold_with(Shl, bytes, 3);
            cells.push(Cell { pointer: self.pointer_to(view, place, &member), held, part, shift });
            done += store_size(module, part);
        }
        Some(cells)
    }

    /// The bytes of `pieces`, end to end, as numbers of these types.
    pub fn recut(&mut self, pieces: &[Value], types: &[Type]) -> Parts {
        let module = self.module;
        // Scalars of one type are as good as a vector, which takes one cast.
        let as_vector = |types: &[Type]| match *types {
            [only] => Some(only),
            [first, ..]
                if types.len() <= 4 && types.iter().all(|&ty| ty == module.types[first].scalar) =>
            {
                Some(module.types.vector(first, types.len() as u32))
            }
            _ => None,
        };
        let given: SmallVec<[Type; 4]> =
            pieces.iter().map(|&piece| self.out.type_of(piece)).collect();
        if let (Some(from), Some(to)) = (as_vector(&given), as_vector(types)) {
            let whole = if let [only] = *pieces { only } else { self.out.compose(from, pieces) };
            let whole = self.out.reinterpret(whole, to);
            return if types.len() == 1 { Parts::from_slice(&[whole]) } else { self.lanes(whole) };
        }
        let integers: Parts =
            pieces.iter().flat_map(|&piece| bits::to_integers(&mut self.out, piece)).collect();
        let widths = types.iter().flat_map(|&ty| bits::lane_widths(module, ty));
        let lanes = bits::regroup(&mut self.out, &integers, widths);
        let mut rest = &lanes[..];
        let join = |&ty: &Type| {
            let own;
            (own, rest) = rest.split_at(module.types[ty].lanes.max(1) as usize);
            bits::from_integers(&mut self.out, ty, own)
        };
        types.iter().map(join).collect()
    }
}
