//! Goes from a reference to the places that it can stand for, with a `switch` if there are several.

use smallvec::SmallVec;
use spirel_ir::*;

use super::offset::Offset;
use super::origins::Source;
use super::references::{Parts, Reference, unknown};
use super::rewrite::Pass;
use super::roots::{Root, RootData};
use crate::fault::{Fault, Result};

#[derive(Clone, Copy)]
pub struct Alignment {
    /// What the instruction promises.
    pub stated: u64,
    /// More than this does not make the access any simpler.
    pub needed: u64,
}

/// A reference whose root is known.
#[derive(Clone)]
pub struct Place {
    pub root: Root,
    pub index: Value,
    pub is_non_uniform: bool,
    pub offset: Offset,
    pub texel: Option<Value>,
}

impl Place {
    pub fn new(root: Root, reference: &Reference) -> Self {
        let &Reference { index, is_non_uniform, ref offset, texel, .. } = reference;
        Self { root, index, is_non_uniform, offset: offset.clone(), texel }
    }

    pub fn plus(&self, bytes: u64) -> Self {
        Self { offset: self.offset.plus(bytes), ..*self }
    }
}

impl Pass<'_, '_> {
    /// Writes what `each` does for one root, for each that `reference` can have and that passes
    /// `is_fit`, and returns the `ty` that it gives.
    pub fn dispatch(
        &mut self,
        reference: &Reference,
        ty: Type,
        is_fit: impl Fn(&Self, Root) -> bool,
        each: &mut dyn FnMut(&mut Self, Root) -> Result<Value>,
    ) -> Result<Value> {
        let candidates = self.origins.roots(&reference.source).iter().copied();
        let roots: SmallVec<[Root; 4]> = candidates.filter(|&root| is_fit(self, root)).collect();
        match roots[..] {
            [] if reference.source == Source::Nothing => return Ok(self.out.poison(ty)),
            [] => return Err(unknown()),
            [root] => return each(self, root),
            _ => {}
        }
        let blocks: Vec<Block> = roots.iter().map(|_| self.out.new_block()).collect();
        let merge = self.out.new_block();
        let numbers: Parts =
            roots[1..].iter().map(|root| self.out.int(Type::I32, root.number().into())).collect();
        let (cases, targets) =
            (self.out.body.add_values(numbers), self.out.body.add_blocks(blocks.clone()));
        self.out.push(Op::Switch { selector: reference.selector, cases, targets }, Type::VOID);
        let mut results = Vec::new();
        for (root, block) in roots.into_iter().zip(blocks) {
            self.out.enter(block);
            results.push((each(self, root)?, self.out.current_block()));
            self.out.jump(merge);
        }
        self.out.enter(merge);
        if ty == Type::VOID {
            return Ok(results[0].0);
        }
        let phi = self.out.phi(ty);
        self.out.set_incoming(phi, &results);
        Ok(phi.into())
    }

    /// Like [`Self::dispatch`], for an access to memory. Each place shows as much of the stated
    /// alignment as the access needs.
    pub fn dispatch_access(
        &mut self,
        reference: &Reference,
        (ty, writes): (Type, bool),
        align: Alignment,
        each: &mut dyn FnMut(&mut Self, &Place) -> Result<Value>,
    ) -> Result<Value> {
        let is_fit = |this: &Self, root| {
            (!writes || this.roots.is_writable(this.module, root))
                && (reference.texel.is_some() || !this.is_image(root))
        };
        if let Source::Root(root) = reference.source
            && writes
            && !self.roots.is_writable(self.module, root)
        {
            return Err(Fault::unsupported("a shader can only read this memory"));
        }
        self.dispatch(reference, ty, is_fit, &mut |this, root| {
            let mut place = Place::new(root, reference);
            if let RootData::Member { start, .. } = this.roots[root] {
                place = place.plus(start);
            }
            if place.offset.alignment() < align.stated.min(align.needed) {
                place.offset = place.offset.aligned(&mut this.out, align.stated);
            }
            each(this, &place)
        })
    }
}
