//! `freeze`, where SPIR-V has no instruction for it.
//!
//! Passing the operand on is right if it has one definite value. But drivers turn SPIR-V back into
//! LLVM IR, where a shift that is too long is poison again, and delete the branches that depend on
//! it. An operand that may be such a value goes through a volatile slot, which hides its origin.

use smallvec::SmallVec;
use spirel_ir::*;
use spirel_spv::Extension;

use super::expander::Expander;
use crate::target::{Target, space};

/// An operand that is computed from more instructions than this counts as indefinite.
const MAX_SOURCES: usize = 128;

pub(super) fn is_native(module: &Module, target: &Target, body: &Body, operand: Value) -> bool {
    !target.has_addresses()
        || target.has(Extension::KHR_poison_freeze)
        || module.types[body.type_of(module, operand)].class == Class::Other
        || is_definite(module, target, body, operand)
}

/// Every constant is: a function with a `freeze` has its undefined ones lowered as zero.
fn is_definite(module: &Module, target: &Target, body: &Body, value: Value) -> bool {
    let mut sources: SmallVec<[Inst; 16]> = value.as_inst().into_iter().collect();
    let mut next = 0;
    while let Some(&inst) = sources.get(next) {
        next += 1;
        match result_of(module, target, body, inst) {
            Outcome::Definite => {}
            Outcome::LikeOperands if sources.len() <= MAX_SOURCES => {
                body.for_each_operand(inst, |operand| {
                    let new = operand.as_inst().filter(|source| !sources.contains(source));
                    sources.extend(new.filter(|_| sources.len() <= MAX_SOURCES));
                })
            }
            _ => return false,
        }
    }
    sources.len() <= MAX_SOURCES
}

enum Outcome {
    Definite,
    LikeOperands,
    Indefinite,
}

/// What a driver may make of `inst`. Only the flags that reach it count.
fn result_of(module: &Module, target: &Target, body: &Body, inst: Inst) -> Outcome {
    let InstData { op, ty } = body[inst];
    let (attributes, function) = (&module.attributes, &module.globals[body.function]);
    let definite_if = |is_so| if is_so { Outcome::Definite } else { Outcome::Indefinite };
    let is_below = |value, limit: u32| module.as_bits(value).is_some_and(|at| at < limit.into());
    let is_lane = |index, vector| is_below(index, module.types[body.type_of(module, vector)].lanes);
    let assumes_finite = |flags: Flags| flags.intersects(Flags::NNAN | Flags::NINF);
    let is_safe = match op {
        Op::Freeze { .. } | Op::Alloca { .. } => return Outcome::Definite,
        Op::AtomicRmw { .. } | Op::CmpXchg { .. } => return Outcome::Definite,
        Op::Param => {
            let own = attributes.of_param(function.attributes, inst.index());
            return definite_if(function.is_kernel() || own.has(AttrKind::NoUndef));
        }
        Op::Call { site, callee, .. } => {
            let is_import =
                module.as_global(callee).is_some_and(|callee| !module.globals[callee].is_defined());
            let own = attributes.of_result(body[site].attributes);
            return definite_if(is_import || own.has(AttrKind::NoUndef));
        }
        // A driver can tell that a stack slot has not been written.
        Op::Load { access, pointer } => {
            let space = module.types.address_space(body.type_of(module, pointer));
            let may_be_stack = matches!(space, Some(space::PRIVATE | space::GENERIC));
            return definite_if(access.volatile || !may_be_stack);
        }
        Op::Binary { op: BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr, rhs, .. }
            if !is_below(upper_bound(body, rhs), module.types[ty].scalar_bits) =>
        {
            false
        }
        Op::Binary { op, flags, .. } if !op.is_float() => {
            !flags.intersects(Flags::NSW | Flags::NUW)
                || !target.has(Extension::KHR_no_integer_wrap_decoration)
        }
        Op::Binary { flags, .. }
        | Op::FNeg { flags, .. }
        | Op::FCmp { flags, .. }
        | Op::Intrinsic { flags, .. } => !assumes_finite(flags),
        Op::Cast { op, .. } => !matches!(op, CastOp::FpToSi | CastOp::FpToUi),
        Op::Gep { flags, .. } => !flags.contains(Flags::INBOUNDS),
        Op::ExtractElement { vector, index } | Op::InsertElement { vector, index, .. } => {
            is_lane(index, vector)
        }
        Op::ShuffleVector { mask, .. } => module.shuffle_mask(mask).all(|lane| lane.is_some()),
        _ => true,
    };
    if is_safe { Outcome::LikeOperands } else { Outcome::Indefinite }
}

/// The mask of `x & mask`, which is how front ends write the count of a shift; else `count` itself.
fn upper_bound(body: &Body, count: Value) -> Value {
    match count.as_inst().map(|inst| body[inst].op) {
        Some(Op::Binary { op: BinaryOp::And, rhs, .. }) => rhs,
        _ => count,
    }
}

impl Expander<'_, '_> {
    pub(super) fn freeze_in_memory(&mut self, value: Value, ty: Type) -> Value {
        let align = self.module.layout_of(ty).align;
        let slot = self.temporary(ty, align);
        let access = Access { volatile: true, ..Access::aligned(align) };
        // A driver may drop a store of poison, and PoCL fails on a slot that nothing writes.
        let zero = self.zero(ty);
        self.store(slot, zero, access);
        self.store(slot, value, access);
        self.load(ty, slot, access)
    }
}
