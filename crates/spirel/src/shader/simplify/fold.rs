//! Folds constants, copies and branches, in place and in one pass.
//!
//! An instruction that folds loses its uses, and stays for a sweep to remove.

use spirel_ir::*;

use crate::shader::evaluate::{self, by_lane};

/// How far back through a chain of insertions an extraction looks.
const MAX_LOOK_BACK: usize = 256;

pub fn run(module: &Module, body: &mut Body) {
    let (cfg, mut dominators) = (Cfg::new(body), Dominators::default());
    dominators.compute(&cfg);
    let mut folder = Folder {
        module,
        values: body.iter().map(|(inst, _)| inst.into()).collect(),
        is_dead: vec![true; body.block_count()],
        is_visited: vec![false; body.block_count()],
        dominators,
    };
    for &block in cfg.reverse_postorder() {
        let enters = |&from: &Block| {
            folder.can_take(body, from, block) && !folder.dominators.dominates(block, from)
        };
        let is_dead = block != Block::ENTRY && !cfg.predecessors(block).iter().any(enters);
        for inst in body.insts(block).filter(|_| !is_dead) {
            body.map_operands(inst, |operand| folder.get(operand));
            if let Some(target) = folder.only_target(body, inst) {
                body[inst].op = Op::Jump { target };
            } else if let Some(value) = folder.fold(body, block, inst) {
                folder.values[inst.index()] = value;
            }
        }
        (folder.is_dead[block.index()], folder.is_visited[block.index()]) = (is_dead, true);
    }
    for inst in (0..body.inst_count()).map(Inst::new) {
        if matches!(body[inst].op, Op::Phi { .. } | Op::Debug { .. }) {
            body.map_operands(inst, |operand| folder.get(operand));
        }
    }
}

struct Folder<'a> {
    module: &'a Module,
    values: Vec<Value>,
    is_dead: Vec<bool>,
    is_visited: Vec<bool>,
    dominators: Dominators,
}

impl Folder<'_> {
    #[inline]
    fn get(&self, value: Value) -> Value {
        value.as_inst().map_or(value, |inst| self.values[inst.index()])
    }

    /// Whether an edge may still be taken, as far as is known yet.
    fn can_take(&self, body: &Body, from: Block, to: Block) -> bool {
        match body[body.terminator(from)].op {
            _ if !self.is_visited[from.index()] => self.dominators.is_reachable(from),
            Op::Jump { target } if target != to => false,
            _ => !self.is_dead[from.index()],
        }
    }

    fn only_target(&self, body: &Body, inst: Inst) -> Option<Block> {
        match body[inst].op {
            Op::Branch { then, otherwise, .. } if then == otherwise => Some(then),
            Op::Branch { condition, then, otherwise } => {
                Some(if self.module.as_bits(condition)? != 0 { then } else { otherwise })
            }
            Op::Switch { selector, cases, targets } => {
                let targets = &body[targets];
                let is_uniform = || targets.iter().all(|&target| target == targets[0]);
                let case = body[cases].iter().position(|&case| case == selector);
                (self.module.as_bits(selector).is_some() || is_uniform())
                    .then(|| targets[case.map_or(0, |case| case + 1)])
            }
            _ => None,
        }
    }

    fn fold(&self, body: &Body, block: Block, inst: Inst) -> Option<Value> {
        let (module, ty) = (self.module, body[inst].ty);
        let width = |value| module.types[body.type_of(module, value)].scalar_bits;
        match body[inst].op {
            Op::Binary { op, lhs, rhs, .. } => {
                by_lane(module, ty, [lhs, rhs], |bits| evaluate::binary(op, width(lhs), bits))
                    .or_else(|| self.identity(op, lhs, rhs))
            }
            Op::ICmp { predicate, lhs, rhs, .. } => {
                let compare = |bits| Some(evaluate::compare(predicate, width(lhs), bits).into());
                by_lane(module, ty, [lhs, rhs], compare).or_else(|| {
                    // HLSL keeps a `bool` as an `i32`.
                    let is_test = predicate == IntPredicate::Ne && module.as_bits(rhs) == Some(0);
                    cast_source(module, body, lhs, &[CastOp::ZExt], ty).filter(|_| is_test)
                })
            }
            Op::Cast { op, operand, .. } => self.cast(body, op, operand, ty),
            Op::Select { then, otherwise, .. } if then == otherwise => Some(then),
            Op::Select { condition, then, otherwise, .. } => {
                Some(if module.as_bits(condition)? != 0 { then } else { otherwise })
            }
            Op::Freeze { operand } => by_lane(module, ty, [operand], |[bits]| Some(bits)),
            Op::Phi { values, blocks, .. } => self.phi(body, block, inst, values, blocks),

            Op::ExtractElement { vector, index } => self.lane(body, vector, module.as_bits(index)?),
            Op::InsertElement { vector, element, index } => {
                let path = [u32::try_from(module.as_bits(index)?).ok()?];
                self.insert(vector.as_const()?, &path, element.as_const()?).map(Value::from)
            }
            Op::ShuffleVector { first, second, mask } => self.shuffle(first, second, mask, ty),
            Op::ExtractValue { aggregate, path } => self.member(body, aggregate, &body[path]),
            Op::InsertValue { aggregate, member, path } => {
                self.insert(aggregate.as_const()?, &body[path], member.as_const()?).map(Value::from)
            }

            Op::Gep { base, indices, .. } => {
                let is_still = body[indices].iter().all(|&index| module.as_bits(index) == Some(0));
                (is_still && body.type_of(module, base) == ty).then_some(base)
            }
            Op::Load { access, pointer } if !access.volatile => self.load(body, pointer, ty),
            Op::Intrinsic { intrinsic, args, .. } if intrinsic.is_hint() => {
                let is_copy = intrinsic.results() == intrinsic.params().get(..1)?;
                body[args].first().copied().filter(|_| is_copy)
            }
            _ => None,
        }
    }

    fn identity(&self, op: BinaryOp, lhs: Value, rhs: Value) -> Option<Value> {
        use BinaryOp::*;
        match (op, self.module.as_int(lhs), self.module.as_int(rhs)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0))
            | (Mul | UDiv | SDiv, _, Some(1))
            | (And, _, Some(-1))
            | (Mul | And, Some(0), _) => Some(lhs),
            (Add | Or | Xor, Some(0), _)
            | (Mul, Some(1), _)
            | (And, Some(-1), _)
            | (Mul | And, _, Some(0)) => Some(rhs),
            _ => None,
        }
    }

    fn cast(&self, body: &Body, op: CastOp, operand: Value, ty: Type) -> Option<Value> {
        let (module, from) = (self.module, body.type_of(self.module, operand));
        if from == ty {
            return Some(operand);
        } else if operand.as_const().is_some() && module.types[from].lanes == module.types[ty].lanes
        {
            let (from, to) = (module.types[from].scalar, module.types[ty].scalar);
            return by_lane(module, ty, [operand], |[bits]| {
                evaluate::cast(module, op, from, to, bits)
            });
        }
        let undone: &[CastOp] = match op {
            CastOp::Trunc => &[CastOp::ZExt, CastOp::SExt],
            CastOp::Bitcast | CastOp::AddrSpaceCast => &[op],
            _ => &[],
        };
        cast_source(module, body, operand, undone, ty)
    }

    /// The one value that a phi can have, where that is available.
    fn phi(
        &self,
        body: &Body,
        block: Block,
        phi: Inst,
        values: List<Value>,
        blocks: List<Block>,
    ) -> Option<Value> {
        let inputs = body[values].iter().zip(&body[blocks]);
        let taken = inputs.filter(|&(_, &from)| self.can_take(body, from, block));
        let (mut only, mut has_undefined, mut is_ahead) = (None, false, false);
        for (&value, from) in taken.filter(|&(&value, _)| value != phi.into()) {
            is_ahead |= !self.is_visited[from.index()];
            if self.module.is_undefined(value) {
                has_undefined = true;
            } else if *only.get_or_insert(value) != value {
                return None;
            }
        }
        let only = only.unwrap_or_else(|| self.module.const_undef(body[phi].ty).into());
        let is_available = |inst| {
            let home = body.block_of(inst);
            home != block && self.dominators.dominates(home, block)
        };
        (!has_undefined && !is_ahead || only.as_inst().is_none_or(is_available)).then_some(only)
    }

    fn lane(&self, body: &Body, mut vector: Value, lane: u64) -> Option<Value> {
        for _ in 0..MAX_LOOK_BACK {
            let inst = match vector.kind() {
                ValueKind::Const(whole) => {
                    return Some(self.module.const_member(whole, lane)?.into());
                }
                ValueKind::Inst(inst) => inst,
            };
            let Op::InsertElement { vector: rest, element, index } = body[inst].op else { break };
            if self.module.as_bits(index)? == lane {
                return Some(element);
            }
            vector = rest;
        }
        None
    }

    fn member(&self, body: &Body, mut aggregate: Value, mut wanted: &[u32]) -> Option<Value> {
        for _ in 0..MAX_LOOK_BACK {
            let Some((&first, rest)) = wanted.split_first() else { return Some(aggregate) };
            (aggregate, wanted) = match aggregate.kind() {
                ValueKind::Const(whole) => {
                    (self.module.const_member(whole, first.into())?.into(), rest)
                }
                ValueKind::Inst(inst) => match body[inst].op {
                    Op::InsertValue { member, path, .. } if wanted.starts_with(&body[path]) => {
                        (member, &wanted[body[path].len()..])
                    }
                    Op::InsertValue { aggregate, path, .. } if !body[path].starts_with(wanted) => {
                        (aggregate, wanted)
                    }
                    _ => break,
                },
            };
        }
        None
    }

    fn insert(&self, whole: Const, path: &[u32], member: Const) -> Option<Const> {
        let module = self.module;
        let Some((&first, rest)) = path.split_first() else {
            // An address stays an operand, where the passes can follow it.
            let is_pointer = |ty: Type| module.types[ty].class == Class::Pointer;
            return (!is_pointer(module.constants[member].ty)).then_some(member);
        };
        evaluate::build(module, module.constants[whole].ty, |index| {
            let old = module.const_member(whole, index?)?;
            if index == Some(first.into()) { self.insert(old, rest, member) } else { Some(old) }
        })
    }

    fn shuffle(&self, first: Value, second: Value, mask: Const, ty: Type) -> Option<Value> {
        let (module, first, second) = (self.module, first.as_const()?, second.as_const()?);
        let count = module.types[module.constants[first].ty].lanes;
        let mut mask = module.shuffle_mask(mask);
        let result = evaluate::build(module, ty, |index| match index.and(mask.next())? {
            None => Some(module.const_poison(module.types[ty].scalar)),
            Some(lane) if lane < count => module.const_member(first, lane.into()),
            Some(lane) => module.const_member(second, (lane - count).into()),
        });
        result.map(Value::from)
    }

    /// What a load from a constant global finds.
    fn load(&self, body: &Body, mut pointer: Value, ty: Type) -> Option<Value> {
        let (module, mut offset) = (self.module, 0u64);
        for _ in 0..MAX_LOOK_BACK {
            let Some(inst) = pointer.as_inst() else { break };
            let Op::Gep { source, base, indices, .. } = body[inst].op else { return None };
            let step = evaluate::constant_offset(module, source, &body[indices])?;
            (pointer, offset) = (base, offset.wrapping_add(step));
        }
        let (global, start) = evaluate::constant_address(module, pointer.as_const()?)?;
        let variable = module.globals[global].as_variable()?;
        let is_fixed = variable.is_constant && !variable.externally_initialized;
        let whole = variable.initializer.filter(|_| is_fixed)?;
        evaluate::load_constant(module, whole, start.wrapping_add(offset), ty).map(Value::from)
    }
}

/// The value of type `ty` that one of the casts `ops` made `value` from.
fn cast_source(
    module: &Module,
    body: &Body,
    value: Value,
    ops: &[CastOp],
    ty: Type,
) -> Option<Value> {
    let Op::Cast { op, operand, .. } = body[value.as_inst()?].op else { return None };
    (ops.contains(&op) && body.type_of(module, operand) == ty).then_some(operand)
}
