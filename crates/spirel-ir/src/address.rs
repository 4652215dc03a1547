//! The arithmetic that a `getelementptr` stands for.

use crate::*;

/// What one index adds to an address.
pub enum Step {
    Bytes(u64),
    Scaled { index: Value, stride: u64 },
}

/// One step for each of the `indices` into a `source`.
pub fn steps<'a>(
    module: &'a Module,
    source: Type,
    indices: &'a [Value],
) -> impl Iterator<Item = Step> + 'a {
    let mut outer = None;
    indices.iter().map(move |&index| {
        let known = module.as_int(index).map(|index| index as u64);
        let inner = outer
            .and_then(|outer| module.types.member(outer, known.unwrap_or(0)))
            .unwrap_or(source);
        let stride = match outer.replace(inner).map(|outer| (outer, &module.types[outer].kind)) {
            Some((outer, TypeKind::Struct(_))) => {
                let offset = module.layout_of(outer).offsets.get(known.unwrap_or(0) as usize);
                return Step::Bytes(offset.copied().unwrap_or(0));
            }
            Some((_, TypeKind::Vector { .. })) => module.layout_of(inner).store_size,
            _ => module.size_of(inner),
        };
        match known {
            None if stride > 0 => Step::Scaled { index, stride },
            _ => Step::Bytes(stride.wrapping_mul(known.unwrap_or(0))),
        }
    })
}
