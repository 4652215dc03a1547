//! Chooses the types and operands of a step. Earlier results are preferred, so that steps chain.

use super::builder::{Builder, Value};
use super::literals::Bits;
use super::types::{Scalar, Type};
use crate::random::Random;

impl Builder {
    /// A type that `fits`.
    pub fn type_where(&self, fits: impl Fn(Type) -> bool) -> Type {
        let random = &self.random;
        let known = self.function.results.iter().map(|result| result.ty);
        let known = Vec::from_iter(known.filter(|&ty| fits(ty)));
        if !known.is_empty() && !random.one_in(3) {
            return random.pick(&known);
        }
        loop {
            let scalar =
                if random.one_in(4) { Scalar::any_float(random) } else { Scalar::any_int(random) };
            let ty = if random.one_in(3) { scalar.any_vector(random) } else { scalar.alone() };
            if fits(ty) {
                return ty;
            }
        }
    }

    pub fn any_type(&self) -> Type {
        self.type_where(|_| true)
    }

    pub fn int_type(&self) -> Type {
        self.type_where(Type::is_int)
    }

    pub fn float_type(&self) -> Type {
        self.type_where(|ty| !ty.is_int())
    }

    pub fn vector_type(&self) -> Type {
        self.type_where(|ty| ty.lanes > 0)
    }

    /// Integers of any width in the shape of `ty`, but narrow ones if there are many.
    pub fn ints_like(&self, ty: Type) -> Type {
        let bits = Scalar::any_int(&self.random).alone().bits();
        ty.of_ints(if ty.lanes > 3 && bits > 64 { bits % 64 + 1 } else { bits })
    }

    /// A scalar that can count to `limit`, signed or not.
    pub fn index_type(&self, limit: u32) -> Type {
        let bits = self.random.pick(&[5, 8, 16, 24, 32, 32, 64, 64, 64, 100]);
        Scalar::Int(bits.max(limit.max(1).ilog2() + 2)).alone()
    }

    pub fn any_value(&mut self) -> Value {
        self.value(self.any_type())
    }

    pub fn value(&mut self, ty: Type) -> Value {
        let known = Vec::from_iter(self.function.results.iter().filter(|result| result.ty == ty));
        if !known.is_empty() && !self.random.one_in(3) {
            return self.random.pick(&known).clone();
        }
        self.drawn(ty, |random| Bits::any(random, ty))
    }

    pub fn values<const COUNT: usize>(&mut self, ty: Type) -> [Value; COUNT] {
        std::array::from_fn(|_| self.value(ty))
    }

    /// A value with lanes from `draw`: a constant, or more often a load from the input.
    pub fn drawn(&mut self, ty: Type, draw: impl Fn(&Random) -> Bits) -> Value {
        match self.random.below(8) {
            0 => Value::constant(ty, || draw(&self.random)),
            1 => Value::splat(ty, &draw(&self.random)),
            _ => self.loaded(ty, draw),
        }
    }

    pub fn loaded(&mut self, ty: Type, draw: impl Fn(&Random) -> Bits) -> Value {
        let (stored, mut bytes) = (ty.in_buffers(), Vec::new());
        for _ in 0..ty.count() {
            bytes.extend(draw(&self.random).padded(&self.random, stored.bits()).bytes());
        }
        let address = self.input(bytes);
        let loaded = self.emit(stored, format!("load {stored}, {address}, align 8"));
        self.cast("trunc", &loaded, ty)
    }

    /// Integers below `limit`, with the two ends more likely than the others.
    pub fn below(&mut self, ty: Type, limit: u32) -> Value {
        self.drawn(ty, |random| {
            Bits::of(
                ty.bits(),
                random.weighted(&[(1, 0), (1, limit - 1), (4, random.below(limit))]),
            )
        })
    }

    /// An index of any type, for this many elements.
    pub fn index(&mut self, count: u32) -> Value {
        self.below(self.index_type(count), count)
    }
}
