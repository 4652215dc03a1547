//! Rebuilds each body that has illegal operations, once, with all of them expanded.

use smallvec::SmallVec;
use spirel_ir::*;

use super::expander::{Expander, Helpers};
use super::functions::stack::{self, Slots};
use super::functions::{direct_callee, invokes};
use super::intrinsics::families;
use super::survey::{Needs, Role, Survey};
use super::types::refusal;
use crate::fault::{Fault, Result};
use crate::limits::check_growth;
use crate::target::Target;

pub(super) fn run(program: &mut Program, target: &Target, survey: &mut Survey) -> Result<()> {
    let Program { module, bodies } = program;
    let mut helpers = Helpers::default();
    let mut next = 0;
    while let Some(body) = bodies.get_mut(next) {
        let Needs { invokes, families, expansion } = survey.needs[next];
        if invokes {
            *body = invokes::make_calls(module, target, body);
        }
        if families {
            *body = families::decode(module, target, survey, &mut helpers, body)?;
        }
        if expansion {
            *body = expand_body(module, target, survey, &mut helpers, body)?;
        }
        for helper in helpers.take_bodies() {
            survey.add(module, target, &helper);
            bodies.push(helper);
        }
        next += 1;
    }
    survey.has_trap |= helpers.has_trap;
    Ok(())
}

fn expand_body(
    module: &Module,
    target: &Target,
    survey: &Survey,
    helpers: &mut Helpers,
    body: &Body,
) -> Result<Body> {
    let mut rewriter = Rewriter::new(module, body);
    let is_variadic = survey.roles[body.function] == Role::Variadic;
    let mut buffer = None;
    if is_variadic {
        body.params().for_each(|param| rewriter.copy(param));
        buffer = Some(rewriter.push(Op::Param, Type::PTR));
    }
    let source = Source { body, survey, buffer, slots: Slots::default() };
    let can_stay = |inst| {
        survey.is_legal(module, target, body, inst) && source.forwarded_buffer(inst).is_none()
    };
    let (mut token, mut owners) = (None, BundleOwners::default());
    rewriter.walk(|rewriter, inst| {
        match body[inst].op {
            Op::Param if is_variadic => {}
            Op::Bundle { tag, args } if !can_stay(owners.of(body, inst)) => {
                if let [only] = body[args]
                    && module.bundle_tags[tag as usize] == "convergencectrl"
                {
                    token = Some((tag, rewriter.get(only)));
                }
            }
            _ if can_stay(inst) => rewriter.copy(inst),
            _ => {
                let mut operands = SmallVec::<[Value; 8]>::new();
                body.for_each_operand(inst, |operand| operands.push(rewriter.get(operand)));
                let mut expander = Expander::new(rewriter, target, helpers);
                expander.token = token.take();
                let result = expander
                    .instruction(&source, inst, &operands)
                    .map_err(|fault| fault.at(body, inst))?;
                result.into_iter().for_each(|value| rewriter.set(inst, value));
                check_growth(rewriter, inst).map_err(|fault| fault.at(body, inst))?;
            }
        }
        Ok::<_, Fault>(())
    })?;
    Ok(finish(rewriter))
}

/// Finds the calls that operand bundles belong to, in linear time.
#[derive(Default)]
pub struct BundleOwners {
    latest: usize,
}

impl BundleOwners {
    /// The call of a bundle, and any other instruction itself. Ask in the order of the body.
    pub fn of(&mut self, body: &Body, inst: Inst) -> Inst {
        self.latest = self.latest.max(inst.index());
        while matches!(body[Inst::new(self.latest)].op, Op::Bundle { .. }) {
            self.latest += 1;
        }
        Inst::new(self.latest)
    }
}

/// Ends a rewrite that may have added stack slots, or split the entry block.
pub(super) fn finish(rewriter: Rewriter) -> Body {
    let module = rewriter.module;
    let body = stack::hoist(module, rewriter.finish());
    debug_check(module, &body);
    body
}

pub(super) fn debug_check(module: &Module, body: &Body) {
    if cfg!(debug_assertions) {
        let verdict = verify::Verifier::default().body(module, body);
        assert!(verdict.is_ok(), "the legalizer broke a body: {verdict:?}");
    }
}

/// The body that is being rewritten.
struct Source<'a> {
    body: &'a Body,
    survey: &'a Survey,
    /// The parameter that points to a variadic function's other arguments.
    buffer: Option<Value>,
    slots: Slots,
}

impl Source<'_> {
    /// A `musttail` call in a variadic function hands on that function's own variable arguments.
    #[inline]
    fn forwarded_buffer(&self, inst: Inst) -> Option<Value> {
        self.buffer.filter(|_| match self.body[inst].op {
            Op::Call { site, .. } => self.body[site].tail == TailKind::MustTail,
            _ => false,
        })
    }
}

impl Expander<'_, '_> {
    /// Refuses now what the pass for types would, since no expansion is written for such types,
    /// and one past a limit can take too long.
    pub(super) fn check_types(&self, result: Type, operands: &[Value]) -> Result<()> {
        let types = &self.module.types;
        let operands = operands.iter().map(|&operand| self.type_of(operand));
        let mut with_lanes =
            [result].into_iter().chain(operands).flat_map(|ty| [ty, types[ty].scalar]);
        with_lanes.find_map(|ty| refusal::of_type(self.module, self.target, ty)).map_or(Ok(()), Err)
    }

    /// `operands` are the new values of the instruction's own.
    fn instruction(
        &mut self,
        source: &Source,
        inst: Inst,
        operands: &[Value],
    ) -> Result<Option<Value>> {
        let Source { body, survey, .. } = *source;
        let InstData { op, ty } = body[inst];
        self.check_types(ty, operands)?;
        let value = match op {
            Op::Load { access, .. } => self.atomic_load(ty, operands[0], access)?,
            Op::Store { access, .. } => {
                self.atomic_store(operands[0], operands[1], access)?;
                return Ok(None);
            }
            Op::AtomicRmw { op, elementwise: true, access, .. } => {
                self.atomic_update_lanes(op, operands[0], operands[1], access)?
            }
            Op::AtomicRmw { op, access, .. } => {
                self.atomic_update(op, operands[0], operands[1], access)?
            }
            Op::CmpXchg { failure, access, .. } => {
                self.compare_exchange(ty, operands[0], [operands[1], operands[2]], access, failure)?
            }
            Op::Binary { op, flags, .. } => {
                let TypeData { scalar, lanes, .. } = self.module.types[ty];
                let at_lane = |lane| {
                    let [lhs, rhs] = [0, 1].map(|side| self.extract(operands[side], lane));
                    self.push(Op::Binary { op, flags, lhs, rhs }, scalar)
                };
                let lanes = Vec::from_iter((0..lanes).map(at_lane));
                self.compose(ty, &lanes)
            }
            Op::Select { .. } => self.value_if(operands[0], operands[2], |_| operands[1]),
            Op::Freeze { .. } => self.freeze_in_memory(operands[0], ty),
            Op::Alloca { align, allocated, count } => {
                let count = self.module.as_bits(count).unwrap_or(1);
                let is_fresh = source.slots.must_be_fresh(self.module, body, inst);
                self.fixed_alloca(ty, allocated, count, align, is_fresh)?
            }
            Op::VaArg { .. } => self.next_variable_argument(operands[0], ty),
            Op::Intrinsic { intrinsic: Intrinsic::VaStart, .. } => {
                self.start_variable_arguments(operands[0], source.buffer, survey.has_va_arg)?;
                return Ok(None);
            }
            Op::Intrinsic { intrinsic, flags, attributes, .. } => {
                (self.flags, self.attributes) = (flags, attributes);
                return self.expand_intrinsic(intrinsic, ty, operands);
            }
            Op::Call { site, callee, flags, .. } => {
                self.flags = flags;
                let callee =
                    direct_callee(self.module, callee).map(|callee| (callee, survey.roles[callee]));
                if let Some((_, Role::Spv(intrinsic))) = callee {
                    return self.expand_spv(intrinsic, ty, &operands[1..]);
                }
                let buffer = source.forwarded_buffer(inst);
                return self.adapted_call(body[site], callee, operands, buffer, ty);
            }
            Op::Host { op, .. } => return Err(invokes::refusal(op)),
            _ => return Err(Fault::unsupported("the target lacks this operation")),
        };
        Ok(Some(value))
    }
}
