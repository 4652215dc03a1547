//! Cuts vectors into the lengths that the target has.
//!
//! A vector becomes the longest native vectors that fit, with a scalar for a lane left over; no
//! lane is ever added, so nothing is computed that the source did not ask for. Pointers and wide
//! integers become scalars. An array of no elements, the other shape that SPIR-V lacks, becomes an
//! empty struct.

mod bitcast;
mod lanes;

use smallvec::smallvec;
use spirel_ir::*;

use self::lanes::{Lane, gather, lane_count, lanes_of, spans};
use super::bits::{Folding, Values};
use super::legality::{Legality, Needs};
use super::memory::Transfer;
use super::split::{Kind, Splitter, Types};
use crate::fault::Result;
use crate::target::Target;

/// Only an extension has longer vectors, and it leaves none of them to be cut.
const LONGEST: u32 = 16;

pub struct Vectors;

impl Kind for Vectors {
    const NEED: Needs = Needs::VECTORS;

    fn part_types(legality: Legality, ty: Type) -> Option<Types> {
        let types = &legality.module.types;
        match types[ty].kind {
            TypeKind::Array { length: 0, .. } => Some(smallvec![types.tuple([])]),
            TypeKind::Vector { element, lanes: mut left } => {
                let longest = if legality.fits_in_vectors(element) { LONGEST } else { 1 };
                let mut parts = Types::new();
                while left > 0 {
                    let native =
                        (2..=left.min(longest)).rfind(|&lanes| legality.target.has_vector(lanes));
                    parts.push(native.map_or(element, |lanes| types.vector(element, lanes)));
                    left -= native.unwrap_or(1);
                }
                Some(parts)
            }
            _ => None,
        }
    }

    fn constant_part(module: &Module, constant: Const, ty: Type, position: u32) -> Const {
        let TypeData { scalar, lanes, .. } = module.types[ty];
        let lane = |lane: u32| {
            module
                .const_member(constant, lane.into())
                .unwrap_or_else(|| module.const_poison(scalar))
        };
        match lanes {
            0 => lane(position),
            _ => module
                .const_aggregate(ty, (position..position + lanes).map(lane).collect::<Vec<_>>()),
        }
    }

    fn rewrite(&mut self, splitter: &mut Splitter, inst: Inst) -> Result<()> {
        let (module, target) = (splitter.legality.module, splitter.legality.target);
        let InstData { op, ty } = splitter.source[inst];
        let parts = match op {
            Op::Cast { op: CastOp::Bitcast, operand, .. } => {
                bitcast::reshape(splitter, operand, ty)
            }
            Op::Binary { .. }
            | Op::FNeg { .. }
            | Op::Cast { .. }
            | Op::ICmp { .. }
            | Op::FCmp { .. }
            | Op::Gep { .. } => lane_by_lane(splitter, inst),
            Op::Select { condition, .. }
                if module.types[splitter.old_type(condition)].lanes > 0 =>
            {
                lane_by_lane(splitter, inst)
            }
            Op::Intrinsic { intrinsic, .. } if is_elementwise(target, intrinsic) => {
                lane_by_lane(splitter, inst)
            }
            Op::ExtractElement { vector, index } => smallvec![extract(splitter, vector, index, ty)],
            Op::InsertElement { vector, element, index } => {
                insert(splitter, vector, element, index)
            }
            Op::ShuffleVector { first, second, mask } => {
                let mut lanes = old_lanes(splitter, first);
                lanes.extend(old_lanes(splitter, second));
                let mask = module.shuffle_mask(mask);
                let chosen: Vec<Lane> = mask.map(|lane| *lanes.get(lane? as usize)?).collect();
                assemble(splitter, ty, &chosen)
            }
            Op::Load { access, pointer } => {
                let pointer = splitter.rewriter.get(pointer);
                let mut transfer =
                    Transfer::new(splitter.legality, &mut splitter.rewriter, pointer, access, ty);
                let lane_size = module.size_of(module.types[ty].scalar);
                let places = spans(module, splitter.plan.parts(&ty));
                places
                    .map(|(part, lanes)| transfer.load(part, lanes.start as u64 * lane_size))
                    .collect::<Result<_>>()?
            }
            Op::Store { access, pointer, value } => {
                let (ty, parts) = (splitter.old_type(value), splitter.parts(value));
                let pointer = splitter.rewriter.get(pointer);
                let mut transfer =
                    Transfer::new(splitter.legality, &mut splitter.rewriter, pointer, access, ty);
                let lane_size = module.size_of(module.types[ty].scalar);
                let mut places = spans(module, splitter.plan.parts(&ty)).zip(parts);
                return places.try_for_each(|((_, lanes), part)| {
                    transfer.store(part, lanes.start as u64 * lane_size)
                });
            }
            _ => return splitter.carry(inst),
        };
        splitter.define(inst, &parts);
        Ok(())
    }
}

fn is_elementwise(target: &Target, intrinsic: Intrinsic) -> bool {
    use Intrinsic::*;
    target.library_function(intrinsic).is_some()
        || matches!(intrinsic, FShl | FShr | PowI | Ldexp | BitReverse | CtPop)
}

fn old_lanes(splitter: &mut Splitter, vector: Value) -> Vec<Lane> {
    let parts = splitter.parts(vector);
    lanes_of(&splitter.rewriter, &parts)
}

/// The parts of a vector of the old type `ty` that has these lanes.
fn assemble(splitter: &mut Splitter, ty: Type, lanes: &[Lane]) -> Values {
    let parts = spans(splitter.legality.module, splitter.plan.parts(&ty));
    parts.map(|(part, span)| gather(&mut splitter.rewriter, part, &lanes[span])).collect()
}

/// Repeats an operation for each part of whichever of its types is cut the finest.
fn lane_by_lane(splitter: &mut Splitter, inst: Inst) -> Values {
    let (module, plan) = (splitter.legality.module, splitter.plan);
    let types = &module.types;
    let ty = splitter.source[inst].ty;
    let (mut finest, mut operands) = (ty, Vec::new());
    for operand in splitter.operands(inst) {
        let old = splitter.old_type(operand);
        if plan.parts(&old).len() > plan.parts(&finest).len() {
            finest = old;
        }
        operands.push((old, splitter.rewriter.get(operand), old_lanes(splitter, operand)));
    }

    let mut results = Values::new();
    for (shape, span) in spans(module, plan.parts(&finest)) {
        let part_of = |ty: Type| types.shaped_like(shape, types[ty].scalar);
        let slice = |(old, whole, lanes): &(Type, Value, Vec<Lane>)| match types[*old].lanes {
            0 => *whole,
            _ => gather(&mut splitter.rewriter, part_of(*old), &lanes[span.clone()]),
        };
        let slices: Values = operands.iter().map(slice).collect();
        results.push(splitter.reissue(inst, part_of(ty), &slices));
    }
    if finest == ty {
        return results;
    }
    let lanes = lanes_of(&splitter.rewriter, &results);
    assemble(splitter, ty, &lanes)
}

/// A constant index, with the largest one for any that is surely out of range.
fn known_index(module: &Module, index: Value) -> Option<usize> {
    match module.as_bits(index) {
        Some(index) => Some(usize::try_from(index).unwrap_or(usize::MAX)),
        None => module.is_undefined(index).then_some(usize::MAX),
    }
}

/// Whether `index` falls in `part`, which starts at lane `start`, and an index that is always
/// within the part: SPIR-V makes any other undefined behaviour, even if the result goes unused.
fn locate(
    builder: &mut Builder,
    index: Value,
    part: Value,
    start: usize,
) -> (Value, Option<Value>) {
    match builder.module.types[builder.type_of(part)].lanes {
        0 => (builder.icmp_with(IntPredicate::Eq, index, start as i64), None),
        lanes => {
            let local = builder.fold_with(BinaryOp::Sub, index, start as i64);
            let is_inside = builder.icmp_with(IntPredicate::Ult, local, lanes.into());
            (is_inside, Some(builder.select(is_inside, local, builder.zero(Type::I32))))
        }
    }
}

fn extract(splitter: &mut Splitter, vector: Value, index: Value, ty: Type) -> Value {
    let (parts, index) = (splitter.parts(vector), splitter.rewriter.get(index));
    let builder: &mut Builder = &mut splitter.rewriter;
    if let Some(index) = known_index(builder.module, index) {
        let lane = lanes_of(builder, &parts).get(index).copied().flatten();
        return gather(builder, ty, &[lane]);
    }
    let index = builder.resize(CastOp::ZExt, index, Type::I32);
    let (mut result, mut start) = (None, 0);
    for part in parts {
        let (is_inside, local) = locate(builder, index, part, start);
        let lane = local
            .map_or(part, |index| builder.push(Op::ExtractElement { vector: part, index }, ty));
        result = Some(result.map_or(lane, |earlier| builder.select(is_inside, lane, earlier)));
        start += lane_count(builder.module, builder.type_of(part));
    }
    result.unwrap_or_else(|| builder.poison(ty))
}

fn insert(splitter: &mut Splitter, vector: Value, element: Value, index: Value) -> Values {
    let mut parts = splitter.parts(vector);
    let (element, index) = (splitter.rewriter.get(element), splitter.rewriter.get(index));
    let (module, ty) = (splitter.legality.module, splitter.old_type(vector));
    let builder: &mut Builder = &mut splitter.rewriter;
    let known = known_index(module, index);
    let index =
        if known.is_none() { builder.resize(CastOp::ZExt, index, Type::I32) } else { index };
    for (part, (ty, span)) in parts.iter_mut().zip(spans(module, splitter.plan.parts(&ty))) {
        *part = match known {
            Some(index) if !span.contains(&index) => *part,
            Some(_) if span.len() == 1 => element,
            Some(index) => builder.insert(*part, (index - span.start) as u32, element),
            None => {
                let (is_inside, local) = locate(builder, index, *part, span.start);
                let changed = local.map_or(element, |index| {
                    builder.push(Op::InsertElement { vector: *part, element, index }, ty)
                });
                builder.select(is_inside, changed, *part)
            }
        };
    }
    parts
}
