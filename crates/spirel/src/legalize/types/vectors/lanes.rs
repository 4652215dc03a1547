//! Sees the parts of a vector as a row of lanes, and makes new parts from any choice of them.

use std::ops::Range;

use smallvec::SmallVec;
use spirel_ir::*;

/// A part and a position in it, which is 0 for a scalar. `None` is a poison lane.
pub type Lane = Option<(Value, u32)>;

/// A scalar counts as one lane.
pub fn lane_count(module: &Module, ty: Type) -> usize {
    module.types[ty].lanes.max(1) as usize
}

/// Each part with the lanes of the whole that it holds.
pub fn spans(module: &Module, parts: &[Type]) -> impl Iterator<Item = (Type, Range<usize>)> {
    parts.iter().scan(0, |end, &part| {
        let start = *end;
        *end += lane_count(module, part);
        Some((part, start..*end))
    })
}

pub fn lanes_of(builder: &Builder, parts: &[Value]) -> Vec<Lane> {
    let mut lanes = Vec::new();
    for &part in parts {
        let count = lane_count(builder.module, builder.type_of(part)) as u32;
        let is_poison = part
            .as_const()
            .is_some_and(|part| builder.module.constants[part].kind == ConstKind::Poison);
        lanes.extend((0..count).map(|index| (!is_poison).then_some((part, index))));
    }
    lanes
}

/// A scalar or native vector with these lanes, in as few instructions as their sources allow.
pub fn gather(builder: &mut Builder, ty: Type, lanes: &[Lane]) -> Value {
    let types = &builder.module.types;
    let mut sources = SmallVec::<[Value; 4]>::new();
    for &(source, _) in lanes.iter().flatten() {
        if !sources.contains(&source) {
            sources.push(source);
        }
    }
    let (Some(&first), Some(&last)) = (sources.first(), sources.last()) else {
        return builder.poison(ty);
    };
    let source_type = builder.type_of(first);
    let stays = |(position, lane): (u32, &Lane)| lane.is_none_or(|(_, index)| index == position);
    if sources.len() == 1 && source_type == ty && (0..).zip(lanes).all(stays) {
        return first;
    }
    let width = types[source_type].lanes;
    if lanes.len() > 1 && width > 0 && sources.len() <= 2 && builder.type_of(last) == source_type {
        let pick = |(source, index)| if source == first { index } else { width + index };
        return builder.shuffle(first, last, lanes.iter().map(|lane| lane.map(pick)));
    }

    let mut result = builder.poison(ty);
    for (position, lane) in (0..).zip(lanes) {
        let Some((source, index)) = *lane else { continue };
        let is_scalar = types[builder.type_of(source)].lanes == 0;
        let value = if is_scalar { source } else { builder.extract(source, index) };
        result = if lanes.len() == 1 { value } else { builder.insert(result, position, value) };
    }
    result
}
