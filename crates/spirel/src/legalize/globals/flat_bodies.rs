//! The bodies of a module in [flat mode](super::flat).
//!
//! Types and constants change in place. Stack slots and kernel parameters keep a specific pointer,
//! which loads and stores use as it is; a body is rebuilt only if it needs a cast of one.

use std::convert::Infallible;

use spirel_ir::*;

use super::flat::{Flat, without_cast};
use crate::legalize::expand::debug_check;
use crate::legalize::functions::{by_value, copy_bytes, is_indirect};
use crate::target::space;

impl Flat {
    /// `declared` is what the function's attributes were, and `sites` remembers those of calls.
    pub(super) fn flatten_body(
        &self,
        module: &Module,
        body: &mut Body,
        declared: AttrList,
        sites: &mut SecondaryMap<AttrList, Option<AttrList>>,
    ) {
        let params = &module.signature_of(body.function).params;
        let is_kernel = module.globals[body.function].is_kernel();
        let mut specific = EntitySet::with_capacity(body.inst_count());
        let mut needs_rebuild = false;
        for inst in (0..body.inst_count()).map(Inst::new) {
            let InstData { op, ty } = body[inst];
            body[inst].ty = match op {
                Op::Param => params[inst.index()],
                Op::Alloca { .. } | Op::Intrinsic { intrinsic: Intrinsic::StackSave, .. } => ty,
                _ => self.ty(ty),
            };
            if ty == Type::PTR && body[inst].ty != self.generic {
                specific.insert(inst);
            }
            self.constants.apply_to(body, inst);
            match op {
                Op::Param => {
                    needs_rebuild |=
                        !is_kernel && by_value(module, declared, inst.index()).is_some()
                }
                Op::Call { site, callee, .. } => {
                    let CallSite { signature, attributes, .. } = body[site];
                    body[site].signature = self.ty(signature);
                    body[site].attributes = *sites[attributes]
                        .get_or_insert_with(|| self.attributes(module, attributes, false));
                    needs_rebuild |= is_indirect(module, callee);
                }
                Op::Intrinsic { intrinsic: Intrinsic::StackRestore, .. } => needs_rebuild = true,
                _ => {}
            }
            self.retype(module, body, inst, &specific);
        }

        let mut widened = EntitySet::new();
        if !specific.is_empty() {
            for (inst, _) in body.iter() {
                for_each_generic_use(body, inst, |value| {
                    if let Some(used) = value.as_inst().filter(|&used| specific.contains(used)) {
                        widened.insert(used);
                    }
                });
            }
        }
        if needs_rebuild || !widened.is_empty() {
            *body = self.with_casts(
                module,
                body,
                &widened,
                if is_kernel { AttrList::EMPTY } else { declared },
            );
        }
        debug_check(module, body);
    }

    /// Mends what an instruction says beyond its type and its constants.
    #[inline]
    fn retype(&self, module: &Module, body: &mut Body, inst: Inst, specific: &EntitySet<Inst>) {
        let shed = |value: &mut Value| {
            if let Some(constant) = value.as_const() {
                *value = without_cast(module, constant).into();
            }
        };
        let InstData { mut op, ty } = body[inst];
        let is_specific =
            |value: Value| value.as_inst().is_some_and(|inst| specific.contains(inst));
        let nothing = Op::Intrinsic {
            intrinsic: Intrinsic::DoNothing,
            flags: Flags::empty(),
            attributes: AttrList::EMPTY,
            args: List::EMPTY,
        };
        match &mut op {
            Op::Alloca { allocated: ty, .. } | Op::Gep { source: ty, .. } => *ty = self.ty(*ty),
            Op::Load { pointer, .. }
            | Op::Store { pointer, .. }
            | Op::Call { callee: pointer, .. } => shed(pointer),
            Op::Cast { op: op @ CastOp::AddrSpaceCast, operand, .. } => {
                // A specific pointer will have been widened by the time it gets here.
                let from = match is_specific(*operand) {
                    true => self.generic,
                    false => body.type_of(module, *operand),
                };
                if from == ty {
                    *op = CastOp::Bitcast;
                }
            }
            // These hints are about private memory, or nothing.
            Op::Intrinsic { intrinsic, args, .. } => match intrinsic {
                Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd
                    if !is_specific(body[*args][0]) =>
                {
                    op = nothing
                }
                Intrinsic::InvariantStart => {
                    op = Op::Freeze { operand: module.const_zero(ty).into() }
                }
                Intrinsic::InvariantEnd => op = nothing,
                _ => return,
            },
            _ => return,
        }
        body[inst].op = op;
    }

    /// Casts each of `widened` to a generic pointer, and copies what is `byval` in `declared`.
    fn with_casts(
        &self,
        module: &Module,
        body: &Body,
        widened: &EntitySet<Inst>,
        declared: AttrList,
    ) -> Body {
        let first = body.insts(Block::ENTRY).next();
        let mut originals = SecondaryMap::<Inst, Option<Value>>::new();
        let widen = |rewriter: &mut Rewriter,
                     originals: &mut SecondaryMap<Inst, Option<Value>>,
                     inst: Inst,
                     specific: Value| {
            originals[inst] = Some(specific);
            let generic = rewriter.cast(CastOp::AddrSpaceCast, specific, self.generic);
            rewriter.set(inst, generic);
        };
        let mut rewriter = Rewriter::new(module, body);
        let Ok(()) = rewriter.walk(|rewriter, inst| {
            if Some(inst) == first {
                for param in body.params() {
                    if let Some((ty, align)) = by_value(module, declared, param.index()) {
                        let copy = private_copy(rewriter, param.into(), self.ty(ty), align);
                        match body[param].ty == self.generic {
                            true => widen(rewriter, &mut originals, param, copy),
                            false => rewriter.set(param, copy),
                        }
                    } else if widened.contains(param) {
                        widen(rewriter, &mut originals, param, param.into());
                    }
                }
            }
            copy_with_specific_uses(rewriter, inst, &originals);
            if widened.contains(inst) && body[inst].op != Op::Param {
                let specific = rewriter.get(inst.into());
                widen(rewriter, &mut originals, inst, specific);
            }
            Ok::<_, Infallible>(())
        });
        rewriter.finish()
    }
}

/// The operands that [`copy_with_specific_uses`] cannot give a specific pointer.
#[inline]
fn for_each_generic_use(body: &Body, inst: Inst, mut see: impl FnMut(Value)) {
    use Intrinsic::{LifetimeEnd, LifetimeStart, StackRestore};
    match body[inst].op {
        Op::Load { .. } | Op::Debug { .. } => {}
        Op::Intrinsic { intrinsic: LifetimeStart | LifetimeEnd | StackRestore, .. } => {}
        Op::Store { value, .. } => see(value),
        _ => body.for_each_operand(inst, see),
    }
}

/// `originals` holds the specific pointer behind each value that has been widened.
#[inline]
fn copy_with_specific_uses(
    rewriter: &mut Rewriter,
    inst: Inst,
    originals: &SecondaryMap<Inst, Option<Value>>,
) {
    use Intrinsic::{LifetimeEnd, LifetimeStart, StackRestore};
    let (module, body) = (rewriter.module, rewriter.source);
    let original = |value: Value| originals[value.as_inst()?];
    let specific =
        |rewriter: &Rewriter, value: Value| original(value).unwrap_or_else(|| rewriter.get(value));
    let InstData { op, ty } = body[inst];
    let op = match op {
        Op::Load { access, pointer } => Op::Load { access, pointer: specific(rewriter, pointer) },
        Op::Store { access, pointer, value } => {
            Op::Store { access, pointer: specific(rewriter, pointer), value: rewriter.get(value) }
        }
        Op::Intrinsic {
            intrinsic: intrinsic @ (LifetimeStart | LifetimeEnd | StackRestore),
            flags,
            attributes,
            args,
        } => {
            let slot = specific(rewriter, body[args][0]);
            let slot = rewriter.cast(CastOp::AddrSpaceCast, slot, Type::PTR);
            Op::Intrinsic { intrinsic, flags, attributes, args: rewriter.body.add_values([slot]) }
        }
        Op::Debug { kind, variable, expression, values } if matches!(body[values], [value] if original(value).is_some()) =>
        {
            let slot = specific(rewriter, body[values][0]);
            Op::Debug { kind, variable, expression, values: rewriter.body.add_values([slot]) }
        }
        Op::Call { flags, site, callee, args }
            if is_indirect(module, callee) && module.layout().program_space != space::GENERIC =>
        {
            let callee = rewriter.get(callee);
            let callee =
                rewriter.cast(CastOp::AddrSpaceCast, callee, module.types.pointer(space::CODE));
            let args: Vec<Value> = body[args].iter().map(|&arg| rewriter.get(arg)).collect();
            Op::Call {
                flags,
                site: rewriter.body.add_site(body[site]),
                callee,
                args: rewriter.body.add_values(args),
            }
        }
        // A kernel has no use for one, and a cast could come between it and its call.
        Op::Bundle { .. } => return,
        _ => return rewriter.copy(inst),
    };
    rewriter.replace(inst, op, ty);
}

fn private_copy(builder: &mut Builder, source: Value, allocated: Type, align: u64) -> Value {
    let count = builder.int(Type::I32, 1);
    let copy = builder.push(Op::Alloca { align: Align::of(align), allocated, count }, Type::PTR);
    copy_bytes(builder, [copy, source], builder.module.size_of(allocated), align);
    copy
}
