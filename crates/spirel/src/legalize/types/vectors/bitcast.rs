//! Bitcasts between any two shapes, including those of `i1` and of odd integers.

use spirel_ir::*;

use crate::legalize::types::bits::{self, Values};
use crate::legalize::types::legality::{Legality, Needs};
use crate::legalize::types::split::Splitter;

/// The parts of `operand`, seen as a value of the old type `ty`.
pub fn reshape(splitter: &mut Splitter, operand: Value, ty: Type) -> Values {
    let legality = splitter.legality;
    let module = legality.module;
    let (sources, targets) = (splitter.parts(operand), splitter.plan.parts(&ty));
    let builder: &mut Builder = &mut splitter.rewriter;

    let casts_directly = |(&source, &to): (&Value, &Type)| {
        let from = builder.type_of(source);
        let is_native = has_native_bits(legality, from) && has_native_bits(legality, to);
        from == to || is_native && module.bit_width(from) == module.bit_width(to)
    };
    if sources.len() == targets.len() && sources.iter().zip(targets).all(casts_directly) {
        let pairs = sources.iter().zip(targets);
        return pairs.map(|(&source, &to)| builder.cast(CastOp::Bitcast, source, to)).collect();
    }

    let mut pieces = Values::new();
    for source in sources {
        let words =
            builder.cast(CastOp::Bitcast, source, in_words(legality, builder.type_of(source)));
        pieces.extend(bits::to_integers(builder, words));
    }
    let carriers = || targets.iter().map(|&target| in_words(legality, target));
    let widths = carriers().flat_map(|carrier| bits::lane_widths(module, carrier));
    let mut integers = bits::regroup(builder, &pieces, widths).into_iter();
    let build = |(carrier, &target): (Type, &Type)| {
        let own: Values = integers.by_ref().take(super::lane_count(module, carrier)).collect();
        let words = bits::from_integers(builder, carrier, &own);
        builder.cast(CastOp::Bitcast, words, target)
    };
    carriers().zip(targets).map(build).collect()
}

/// Whether the target can itself bitcast from and to `ty`.
fn has_native_bits(legality: Legality, ty: Type) -> bool {
    legality.module.types[ty].scalar_bits > 0
        && !legality.of_type(ty).intersects(Needs::ANYWHERE | Needs::BOOLEANS)
}

/// The native type of the same size as `ty` that has the fewest lanes to move.
fn in_words(legality: Legality, ty: Type) -> Type {
    let module = legality.module;
    let size = module.bit_width(ty) as u32;
    let split_into = |bits: u32| match size / bits {
        _ if !size.is_multiple_of(bits) || !has_native_bits(legality, ty) => None,
        1 => Some(module.types.int(bits)),
        lanes => legality
            .target
            .has_vector(lanes)
            .then(|| module.types.vector(module.types.int(bits), lanes)),
    };
    [64, 32, 16].into_iter().find_map(split_into).unwrap_or(ty)
}
