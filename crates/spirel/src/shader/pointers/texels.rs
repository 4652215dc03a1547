//! Loads and stores through a pointer into an image, which are reads and writes of whole texels.

use spirel_ir::*;
use spirel_spv::ImageFormat;

use super::dispatch::Place;
use super::references::Parts;
use super::rewrite::Pass;
use super::roots::Root;
use crate::fault::{Fault, Result};
use crate::legalize::Folding;
use crate::shader::bytes::{is_number, store_size};
use crate::shader::layout::target_parts;
use crate::target::space;

const LOAD: &str = "llvm.spv.resource.load.typedbuffer";
const STORE: &str = "llvm.spv.resource.store.typedbuffer";
const MAX_LANES: u64 = 4;

/// The lanes of a texel that an access covers.
struct Span {
    lane: Type,
    /// The type of the whole texel.
    texel: Type,
    first: Value,
    count: u64,
    is_whole: bool,
}

impl Pass<'_, '_> {
    /// Samplers count too: they have no memory either.
    pub fn is_image(&self, root: Root) -> bool {
        self.roots.space(self.module, root) == space::CONSTANT
    }

    /// The image or sampler itself.
    pub fn handle(&mut self, place: &Place) -> Result<Value> {
        let view = self.view(place.root)?;
        let pointer = self.chain(view, place, &[]);
        let handle = self.out.load(view.contents, pointer, Access::default());
        self.mark_non_uniform(handle, view, place);
        Ok(handle)
    }

    fn span(&mut self, place: &Place, ty: Type) -> Result<Span> {
        let module = self.module;
        let misfit = || Fault::unsupported("a texel can be accessed only by its components");
        let image = self.roots.resource(place.root).ok_or_else(misfit)?;
        let TypeKind::Target(parts) = &module.types[image.ty].kind else { return Err(misfit()) };
        let lane = parts.types.first().map(|&ty| module.types[ty].scalar);
        let lane = lane
            .filter(|&lane| is_number(module, lane) && is_number(module, ty))
            .ok_or_else(misfit)?;
        let (size, lane_size) = (store_size(module, ty), module.size_of(lane));
        let count = size / lane_size;
        if !size.is_multiple_of(lane_size)
            || count > MAX_LANES
            || place.offset.alignment() < lane_size
        {
            return Err(misfit());
        }
        let stated = image.texel_size.map(|size| size / lane_size);
        let lanes =
            stated.or_else(|| channels(ImageFormat(*parts.integers.get(5)?))).unwrap_or(MAX_LANES);
        let first = place.offset.in_units(&mut self.out, lane_size as i64);
        let end = module.as_bits(first).unwrap_or(0).saturating_add(count);
        let lanes = lanes.max(end).min(MAX_LANES);
        let texel = if lanes == 1 { lane } else { module.types.vector(lane, lanes as u32) };
        Ok(Span { lane, texel, first, count, is_whole: count == lanes })
    }

    fn call_on_texel(
        &mut self,
        name: &'static str,
        place: &Place,
        ty: Type,
        texel: Option<Value>,
    ) -> Result<Value> {
        let args: Parts =
            [Some(self.handle(place)?), place.texel, texel].into_iter().flatten().collect();
        let params: Vec<Type> = args.iter().map(|&arg| self.out.type_of(arg)).collect();
        let function =
            self.storage.declare(self.module, name, self.module.types.function(ty, params));
        Ok(self.out.call(function, &args))
    }

    pub fn load_texel(&mut self, place: &Place, ty: Type) -> Result<Value> {
        let span = self.span(place, ty)?;
        let vector = self.call_on_texel(LOAD, place, span.texel, None)?;
        let lane = |lane: u64| {
            let index = self.out.fold_with(BinaryOp::Add, span.first, lane as i64);
            self.out.push(Op::ExtractElement { vector, index }, span.lane)
        };
        let lanes = if span.is_whole {
            Parts::from_slice(&[vector])
        } else {
            (0..span.count).map(lane).collect()
        };
        Ok(self.recut(&lanes, &[ty])[0])
    }

    /// A texel is one location, so its other lanes cannot be another invocation's to write.
    pub fn store_texel(&mut self, place: &Place, value: Value) -> Result<()> {
        let span = self.span(place, self.out.type_of(value))?;
        let texel = if span.is_whole {
            self.out.reinterpret(value, span.texel)
        } else {
            let mut vector = self.call_on_texel(LOAD, place, span.texel, None)?;
            for (lane, element) in
                (0..).zip(self.recut(&[value], &vec![span.lane; span.count as usize]))
            {
                let index = self.out.fold_with(BinaryOp::Add, span.first, lane);
                vector = self.out.push(Op::InsertElement { vector, element, index }, span.texel);
            }
            vector
        };
        self.call_on_texel(STORE, place, Type::VOID, Some(texel)).map(drop)
    }

    /// A pointer for an atomic instruction: `resource.getpointer` on the image's variable.
    pub fn texel_pointer(&mut self, place: &Place, ty: Type) -> Result<Value> {
        let span = self.span(place, ty)?;
        let Some(coordinate) = place.texel.filter(|_| span.is_whole && span.texel == ty) else {
            return Err(Fault::unsupported(
                "an atomic needs an image with one component of its own type",
            ));
        };
        let view = self.view(place.root)?;
        let args = [self.chain(view, place, &[]), coordinate];
        let is_signed = target_parts(self.module, view.contents, "spirv.SignedImage").is_some();
        let (types, space) =
            (&self.module.types, if is_signed { space::SIGNED_IMAGE } else { space::IMAGE });
        let signature = types.function(types.pointer(space), args.map(|arg| self.out.type_of(arg)));
        let function = self.storage.declare(self.module, "llvm.spv.resource.getpointer", signature);
        let pointer = self.out.call(function, &args);
        self.mark_non_uniform(pointer, view, place);
        Ok(pointer)
    }
}

/// How many components a format has, which its name starts by listing.
fn channels(format: ImageFormat) -> Option<u64> {
    let letters = format.name()?.bytes().filter(|letter| b"RGBAgba".contains(letter));
    Some(letters.count() as u64).filter(|&count| count > 0)
}
