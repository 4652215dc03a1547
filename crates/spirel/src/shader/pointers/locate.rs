//! Finds the member that lies at an offset, and makes the access chain to it.

use smallvec::SmallVec;
use spirel_ir::*;

use super::dispatch::Place;
use super::offset::Offset;
use super::rewrite::Pass;
use super::roots::{Root, RootData};
use super::storage::{Storage, View};
use crate::fault::Result;
use crate::shader::layout::{Shape, extent};

type Path = SmallVec<[Value; 6]>;

pub enum Found {
    Member(Member),
    /// The offset is between members, or beyond them.
    Padding,
    /// Which member it is cannot be known until run time.
    Unknown,
}

pub struct Member {
    path: Path,
    pub ty: Type,
    /// How far into the member the offset is. Unless that is a scalar, this is zero.
    pub within: Offset,
}

impl Pass<'_, '_> {
    pub fn view(&mut self, root: Root) -> Result<View> {
        self.storage.view(self.module, self.encodings, root)
    }

    /// The outermost member that starts at `place` and passes `is_wanted`, or else the scalar there.
    pub fn locate(&mut self, view: View, place: &Place, is_wanted: impl Fn(Type) -> bool) -> Found {
        let module = self.module;
        let (mut ty, mut offset, mut path) = (view.contents, place.offset.clone(), Path::new());
        // A pointer cannot leave the variable that stands for a member of a cbuffer.
        let mut anchor = match self.roots[place.root] {
            RootData::Member { start, .. } => Some(start),
            _ => None,
        };
        while offset.known() != Some(0) || !is_wanted(ty) {
            let known = offset.known().map(|known| known as u64);
            match (Shape::of(module, ty), anchor.take()) {
                (Shape::Array { element, length, stride }, _) => {
                    if stride == 0
                        || length > 0 && known.is_some_and(|known| known / stride >= length)
                    {
                        return Found::Padding;
                    }
                    let (index, rest) = offset.divide(&mut self.out, stride);
                    if rest.known().is_none() && extent(module, element) < stride {
                        return Found::Unknown;
                    }
                    path.push(index);
                    (ty, offset) = (element, rest);
                }
                (Shape::Struct { members, offsets }, anchor) => {
                    let only = (members.len() == 1).then_some(0);
                    let Some(inside) = known.or(anchor).or(only) else { return Found::Unknown };
                    let Some((index, start)) = offsets.around(inside) else {
                        return if known.is_some() { Found::Padding } else { Found::Unknown };
                    };
                    path.push(self.out.int(Type::I32, index as i64));
                    (ty, offset) = (members[index], offset.plus(start.wrapping_neg()));
                }
                _ if known.is_some_and(|known| known >= module.layout_of(ty).store_size) => {
                    return Found::Padding;
                }
                _ => break,
            }
        }
        Found::Member(Member { path, ty, within: offset })
    }

    pub fn pointer_to(&mut self, view: View, place: &Place, member: &Member) -> Value {
        let mut path = Path::from_iter(view.is_block.then(|| self.out.zero(Type::I32)));
        path.extend_from_slice(&member.path);
        self.chain(view, place, &path)
    }

    /// An access chain from the variable of a view, or from its element if it is an array of resources.
    pub fn chain(&mut self, view: View, place: &Place, path: &[Value]) -> Value {
        let base = match view.global {
            Some(global) => self.module.address_of(global).into(),
            None => self.slots[&place.root],
        };
        let mut indices = Path::from_slice(&[self.out.zero(Type::I32)]);
        indices.extend(view.is_array.then_some(place.index));
        indices.extend_from_slice(path);
        if indices.len() == 1 {
            return base;
        }
        let pointer = self.out.gep(view.ty, base, &indices);
        self.mark_non_uniform(pointer, view, place);
        pointer
    }

    /// `value` must be the last instruction so far.
    pub fn mark_non_uniform(&mut self, value: Value, view: View, place: &Place) {
        let is_non_uniform =
            view.is_array && place.is_non_uniform && place.index.as_const().is_none();
        if let Some(inst) = value.as_inst().filter(|_| is_non_uniform) {
            let Storage { decorations_kind, non_uniform, .. } = *self.storage;
            self.out.body.attachments.push((inst, decorations_kind, non_uniform));
        }
    }
}
