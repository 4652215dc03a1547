//! `getelementptr` as an access chain.
//!
//! An optimizer reduces most of these to a byte offset or a stride, such as `i8, p, 12` or
//! `[4 x i8], p, i`. The member or element that lies there is then looked for in the type that `p`
//! points to, and `p` is cast only if there is none.

use smallvec::SmallVec;
use spirel_ir::{Module, Type, TypeKind};
use spirel_spv::{Id, Op, words};

use super::{Emitter, Operand, Words, component};
use crate::fault::Result;
use crate::pointee::byte_stride;
use crate::target::space;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    Known(i64),
    Runtime(Id),
}

/// The first index steps over whole pointees, and the rest go into one.
type Path = SmallVec<[Index; 8]>;

impl Emitter<'_> {
    /// `wanted` is what the result should point to, where there is a choice.
    pub fn gep(
        &mut self,
        base: Operand,
        source: Type,
        indices: &[Index],
        in_bounds: bool,
        wanted: Type,
    ) -> Result<Operand> {
        let &[index] = indices else { return self.chain(base, source, indices, in_bounds) };
        let module = self.module;
        let (space, pointee) = self.pointer_parts(base.ty)?;
        if pointee == source && source != Type::I8 && index != Index::Known(0) {
            return self.chain(base, source, indices, in_bounds);
        }
        let (source_is_bytes, stride) = match byte_stride(module, source) {
            Some(stride) => (true, stride),
            None => (false, module.size_of(source)),
        };
        let wanted = if source_is_bytes { wanted } else { source };

        let mut path = Path::new();
        let Index::Known(steps) = index else {
            return match path_to_array(module, pointee, stride, index, &mut path) {
                Some(()) => self.chain(base, pointee, &path, in_bounds),
                None if module.size_of(wanted) == stride => {
                    self.chain(base, wanted, indices, in_bounds)
                }
                None => self.chain(base, source, indices, in_bounds),
            };
        };
        // Offsets wrap at the width of a pointer.
        let spare = 64 - self.target.pointer_bits;
        let offset = steps.wrapping_mul(stride as i64) << spare >> spare;
        if offset == 0 {
            return Ok(base);
        }
        // Drivers take a built-in variable apart by its lanes, and cannot follow a cast of one.
        let enters_vectors = space == space::INPUT;
        for candidate in [pointee, wanted].into_iter().filter(|&candidate| candidate != Type::I8) {
            if path_to_offset(module, candidate, offset, wanted, enters_vectors, &mut path)
                .is_some()
            {
                return self.chain(base, candidate, &path, in_bounds);
            }
        }
        self.chain(base, Type::I8, &[Index::Known(offset)], in_bounds)
    }

    /// Indexes `base` as a pointer to `source`.
    pub fn chain(
        &mut self,
        base: Operand,
        source: Type,
        path: &[Index],
        in_bounds: bool,
    ) -> Result<Operand> {
        let Some((&first, members)) = path.split_first() else { return Ok(base) };
        let (space, pointee) = self.pointer_parts(base.ty)?;
        let needs_cast = pointee != source && !self.is_untyped(base.ty);
        let base = if needs_cast { self.pointing_to(base, source)? } else { base };
        let is_untyped = self.is_untyped(base.ty);
        let steps_over = first != Index::Known(0);
        let reached = members.iter().fold(source, |whole, &index| {
            let member = if let Index::Known(member) = index { member as u64 } else { 0 };
            let part = self.module.types.member(whole, member);
            part.or_else(|| component(self.module, whole)).unwrap_or(whole)
        });
        let op = match (steps_over, in_bounds) {
            (true, true) => Op::InBoundsPtrAccessChain,
            (true, false) => Op::PtrAccessChain,
            (false, true) => Op::InBoundsAccessChain,
            (false, false) => Op::AccessChain,
        };
        let ty = self.typed_pointer(space, reached);
        let indices = if steps_over { path } else { members };
        if let (&[only], false) = (indices, is_untyped) {
            let index = self.index_id(only)?;
            return self.op(op, ty, words![base.id, index]);
        }
        let mut operands = Words::from_slice(&words![base.id]);
        for &index in indices {
            operands.push(self.index_id(index)?.into());
        }
        match is_untyped {
            true => self.untyped_chain(op, base.ty, source, &operands),
            false => self.op_list(op, ty, &operands),
        }
    }

    #[inline]
    fn index_id(&mut self, index: Index) -> Result<Id> {
        match index {
            Index::Runtime(id) => Ok(id),
            Index::Known(known @ 0..=0x7fff_ffff) => self.word(known as u32),
            // Not every consumer extends a narrow index with its sign.
            Index::Known(known) => self.number(self.size_type(), known as u64),
        }
    }
}

/// Finds the way to element `index` of an array with this stride, if one starts where `ty` does.
fn path_to_array(
    module: &Module,
    mut ty: Type,
    stride: u64,
    index: Index,
    path: &mut Path,
) -> Option<()> {
    let mut is_element = true;
    while !(is_element && module.size_of(ty) == stride) {
        (ty, is_element) = match &module.types[ty].kind {
            TypeKind::Array { element, .. } => (*element, true),
            TypeKind::Struct(parts) => (*parts.members.first()?, false),
            _ => return None,
        };
        path.push(Index::Known(0));
    }
    path.push(index);
    Some(())
}

/// Finds the way to what starts at `offset` in an array of `ty`: to a `wanted` if one does, and otherwise
/// to the largest thing that does.
fn path_to_offset(
    module: &Module,
    mut ty: Type,
    offset: i64,
    wanted: Type,
    enters_vectors: bool,
    path: &mut Path,
) -> Option<()> {
    let size = i64::try_from(module.size_of(ty)).ok().filter(|&size| size > 0)?;
    path.clear();
    path.push(Index::Known(offset.div_euclid(size)));
    let mut rest = offset.rem_euclid(size) as u64;
    let mut shortest = None;
    loop {
        if rest == 0 && ty == wanted {
            return Some(());
        } else if rest == 0 {
            shortest.get_or_insert(path.len());
        }
        let Some((index, member, start)) = member_at(module, ty, rest, enters_vectors) else {
            path.truncate(shortest?);
            return Some(());
        };
        path.push(Index::Known(index as i64));
        (ty, rest) = (member, rest - start);
    }
}

/// The index, type and start of the member that covers `offset`.
fn member_at(
    module: &Module,
    ty: Type,
    offset: u64,
    enters_vectors: bool,
) -> Option<(u64, Type, u64)> {
    let element = |element: Type, count: u64| {
        let size = module.size_of(element);
        offset
            .checked_div(size)
            .filter(|&index| index < count)
            .map(|index| (index, element, index * size))
    };
    match &module.types[ty].kind {
        &TypeKind::Array { element: ty, length } => element(ty, length),
        &TypeKind::Vector { element: ty, lanes } if enters_vectors => element(ty, lanes.into()),
        TypeKind::Struct(parts) => {
            let offsets = &module.layout_of(ty).offsets;
            let index = offsets.partition_point(|&start| start <= offset).checked_sub(1)?;
            Some((index as u64, parts.members[index], offsets[index]))
        }
        _ => None,
    }
}
