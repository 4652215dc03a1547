//! Memory accesses under a mask: a branch for each lane, so that masked-off memory is not touched.

use spirel_ir::BinaryOp::*;
use spirel_ir::*;

use crate::legalize::expander::{Expander, align_at};

/// Where one lane lies in memory.
#[derive(Clone, Copy)]
struct Place {
    pointer: Value,
    access: Access,
    /// Lanes that are not whole bytes are packed; such a one starts at this bit of its first byte.
    first_bit: Option<u32>,
}

impl Expander<'_, '_> {
    pub(super) fn masked_load(
        &mut self,
        intrinsic: Intrinsic,
        pointer: Value,
        mask: Value,
        fallback: Value,
    ) -> Value {
        let ty = self.type_of(fallback);
        if intrinsic == Intrinsic::MaskedGather && self.has_masked_instruction(ty) {
            let align = self.int(Type::I32, self.alignment_of(0) as i64);
            let args = [self.lanes(pointer), vec![align, mask, fallback]].concat();
            return self.call_builtin("MaskedGatherINTEL", "", ty, &args);
        }
        let (scalar, actives) = (self.module.types[ty].scalar, self.lanes(mask));
        let places = self.places(intrinsic, pointer, 0, scalar, &actives);
        let mut lanes = self.lanes(fallback);
        for ((lane, place), is_active) in lanes.iter_mut().zip(places).zip(actives) {
            *lane = self.value_if(is_active, *lane, |this| this.load_lane(scalar, place));
        }
        self.compose(ty, &lanes)
    }

    pub(super) fn masked_store(
        &mut self,
        intrinsic: Intrinsic,
        value: Value,
        pointer: Value,
        mask: Value,
    ) {
        if intrinsic == Intrinsic::MaskedScatter && self.has_masked_instruction(self.type_of(value))
        {
            let align = self.int(Type::I32, self.alignment_of(1) as i64);
            let args = [vec![value], self.lanes(pointer), vec![align, mask]].concat();
            self.call_builtin("MaskedScatterINTEL", "", Type::VOID, &args);
            return;
        }
        let (scalar, actives) = (self.module.types[self.type_of(value)].scalar, self.lanes(mask));
        let places = self.places(intrinsic, pointer, 1, scalar, &actives);
        for ((lane, place), is_active) in self.lanes(value).into_iter().zip(places).zip(actives) {
            self.only_if(is_active, |this| this.store_lane(lane, place));
        }
    }

    /// The instruction is the only place for a vector of pointers, so its builtin takes them apart.
    fn has_masked_instruction(&self, ty: Type) -> bool {
        let TypeData { scalar, lanes, .. } = self.module.types[ty];
        self.target.has_masked_gather()
            && self.target.has_vector(lanes)
            && self.target.has_library_type(scalar)
    }

    /// Updates one lane after another, since several may point to the same bucket.
    pub(super) fn histogram(
        &mut self,
        intrinsic: Intrinsic,
        pointers: Value,
        step: Value,
        mask: Value,
    ) {
        let ty = self.type_of(step);
        for (pointer, is_active) in self.lanes(pointers).into_iter().zip(self.lanes(mask)) {
            self.only_if(is_active, |this| {
                let old = this.load(ty, pointer, Access::default());
                let new = this.join(intrinsic, old, step);
                this.store(pointer, new, Access::default());
            });
        }
    }

    /// `pointer` is the call's argument number `argument`.
    fn places(
        &mut self,
        intrinsic: Intrinsic,
        pointer: Value,
        argument: usize,
        scalar: Type,
        actives: &[Value],
    ) -> Vec<Place> {
        use Intrinsic::*;
        let align = self.alignment_of(argument);
        let whole =
            |pointer, align| Place { pointer, access: Access::aligned(align), first_bit: None };
        match intrinsic {
            MaskedGather | MaskedScatter => {
                self.lanes(pointer).into_iter().map(|lane| whole(lane, align)).collect()
            }
            MaskedExpandLoad | MaskedCompressStore => {
                let (align, mut next) = (align_at(align, self.module.size_of(scalar)), pointer);
                let place = |&is_active: &Value| {
                    let (place, step) =
                        (whole(next, align), self.cast(CastOp::ZExt, is_active, Type::I32));
                    next = self.gep(scalar, next, &[step]);
                    place
                };
                actives.iter().map(place).collect()
            }
            _ => {
                let width = self.module.bit_width(scalar);
                let place = |lane: u64| {
                    let (byte, bit) = (lane * width / 8, lane * width % 8);
                    let first_bit = (!width.is_multiple_of(8)).then_some(bit as u32);
                    Place {
                        first_bit,
                        ..whole(self.offset(pointer, byte as i64), align_at(align, byte))
                    }
                };
                (0..actives.len() as u64).map(place).collect()
            }
        }
    }

    fn load_lane(&mut self, ty: Type, place: Place) -> Value {
        let Some(first_bit) = place.first_bit else {
            return self.load(ty, place.pointer, place.access);
        };
        let width = self.module.types[ty].scalar_bits;
        let bytes = self.load_bytes_around(place, first_bit + width);
        let (lowered, bits) =
            (self.binary_with(LShr, bytes, first_bit.into()), self.module.types.int(width));
        let bits = self.cast(CastOp::Trunc, lowered, bits);
        self.reinterpret(bits, ty)
    }

    fn store_lane(&mut self, mut value: Value, place: Place) {
        if let Some(first_bit) = place.first_bit {
            let width = self.width(value);
            let bytes = self.load_bytes_around(place, first_bit + width);
            let (ty, bits) = (self.type_of(bytes), self.module.types.int(width));
            let own = self.ones(ty, first_bit..first_bit + width);
            let (others, bits) = (self.not(own), self.reinterpret(value, bits));
            let (kept, widened) =
                (self.binary(And, bytes, others), self.cast(CastOp::ZExt, bits, ty));
            let placed = self.binary_with(Shl, widened, first_bit.into());
            value = self.binary(Or, kept, placed);
        }
        self.store(place.pointer, value, place.access);
    }

    fn load_bytes_around(&mut self, place: Place, bits: u32) -> Value {
        let ty = self.module.types.int(bits.next_multiple_of(8));
        self.load(ty, place.pointer, place.access)
    }
}
