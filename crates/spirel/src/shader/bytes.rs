//! Values as the bytes that they are in memory.

use spirel_ir::*;

use super::layout::is_stated_padding;
use crate::legalize::Folding;

/// Whether the bytes of `ty`, which may be a vector, can be taken as those of another type.
pub fn is_number(module: &Module, ty: Type) -> bool {
    let TypeData { class, scalar_bits, ref kind, .. } = module.types[ty];
    matches!(class, Class::Int | Class::Float)
        && matches!(scalar_bits, 8 | 16 | 32 | 64)
        && !matches!(kind, TypeKind::ScalableVector { .. })
}

/// Whether `ty` has no bytes that mean anything.
pub fn is_padding(module: &Module, ty: Type) -> bool {
    module.types[ty].class == Class::Aggregate && module.size_of(ty) == 0
        || is_stated_padding(&module.types[ty])
}

pub fn store_size(module: &Module, ty: Type) -> u64 {
    module.layout_of(ty).store_size
}

/// The widest integer of at most `bytes`.
pub fn integer_within(module: &Module, bytes: u64) -> Type {
    module.types.int(8 << bytes.clamp(1, 8).ilog2())
}

/// The widest integer of at most 32 bits whose size divides `bytes`.
pub fn word_dividing(module: &Module, bytes: u64) -> Type {
    module.types.int(8 << bytes.trailing_zeros().min(2))
}

/// The offset and type of each member of a struct, an array or a vector.
pub fn members(module: &Module, ty: Type) -> impl Iterator<Item = (u64, Type)> {
    (0..module.types.member_count(ty).unwrap_or(0)).filter_map(move |index| {
        let member = module.types.member(ty, index)?;
        let listed = module.layout_of(ty).offsets.get(index as usize).copied();
        Some((listed.unwrap_or(index.saturating_mul(module.size_of(member))), member))
    })
}

/// A `ty` with `byte` in each of its bytes. Only zero can fill what is no number.
pub fn repeat_byte(out: &mut Builder, byte: Value, ty: Type) -> Value {
    const ONE_IN_EACH_BYTE: u64 = u64::MAX / 0xff;
    let module = out.module;
    match module.as_bits(byte) {
        Some(0) => out.zero(ty),
        Some(byte) => module.const_bits(ty, byte * ONE_IN_EACH_BYTE).into(),
        None => {
            let TypeData { scalar, lanes, .. } = module.types[ty];
            let wide = out.cast(CastOp::ZExt, byte, module.integer_like(scalar));
            let bits = out.fold_with(BinaryOp::Mul, wide, ONE_IN_EACH_BYTE as i64);
            let lane = out.reinterpret(bits, scalar);
            if lanes == 0 { lane } else { out.compose(ty, &vec![lane; lanes as usize]) }
        }
    }
}
