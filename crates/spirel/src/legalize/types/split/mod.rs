//! Rebuilds a body with each value of one kind of type replaced by its parts.
//!
//! A [`Kind`] says what the parts are and how to compute on them. Whatever only moves a value is
//! the same for every kind, and is here: parameters, phis, selects, aggregates, calls and returns.

mod plan;

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};
use smallvec::{SmallVec, smallvec};
use spirel_ir::*;

pub use self::plan::Plan;
use super::bits::{self, Values};
use super::legality::{Legality, Needs};
use crate::fault::{Fault, Result};
use crate::limits::check_growth;

pub type Types = SmallVec<[Type; 4]>;

pub trait Kind {
    const NEED: Needs;

    /// The parts of a type with [`Self::NEED`], or `None` if it only holds such types.
    fn part_types(legality: Legality, ty: Type) -> Option<Types>;

    /// The part of `constant` that has the type `ty`, and `position` lanes or scalars before it.
    fn constant_part(module: &Module, constant: Const, ty: Type, position: u32) -> Const;

    /// Replaces an instruction with [`Self::NEED`], or leaves it to [`Splitter::carry`].
    fn rewrite(&mut self, splitter: &mut Splitter, inst: Inst) -> Result<()>;
}

pub struct Splitter<'a> {
    pub legality: Legality<'a>,
    pub plan: &'a Plan,
    pub source: &'a Body,
    pub rewriter: Rewriter<'a>,
    constant_part: fn(&Module, Const, Type, u32) -> Const,
    /// Where in `pool` the parts of each instruction of a replaced type are.
    ranges: Vec<Range<u32>>,
    pool: Vec<Value>,
    constants: HashMap<Const, SmallVec<[Const; 2]>>,
    /// Each replaced phi, and the first of the new ones, which still lack their operands.
    phis: Vec<(Inst, Inst)>,
}

pub fn run<K: Kind>(mut kind: K, plan: &Plan, legality: Legality, body: &Body) -> Result<Body> {
    let mut splitter = Splitter {
        legality,
        plan,
        source: body,
        rewriter: Rewriter::new(legality.module, body),
        constant_part: K::constant_part,
        ranges: vec![0..0; body.inst_count()],
        pool: Vec::new(),
        constants: HashMap::new(),
        phis: Vec::new(),
    };
    for param in body.params() {
        splitter.rewriter.origin = body.origin(param);
        splitter.rewriter.replace(param, Op::Param, plan.packed(body[param].ty));
    }
    // No kind adds blocks, so each block ends where it starts.
    for block in body.blocks() {
        splitter.rewriter.enter(block);
        if block == Block::ENTRY {
            for param in body.params().filter(|&param| plan.replaces(body[param].ty)) {
                splitter.rewriter.origin = body.origin(param);
                splitter.unpack(param, param.into());
            }
        }
        for inst in body.insts(block) {
            splitter.rewriter.origin = body.origin(inst);
            if legality.of_inst(body, inst).contains(K::NEED) {
                kind.rewrite(&mut splitter, inst)
                    .and_then(|()| check_growth(&splitter.rewriter, inst))
                    .map_err(|fault| fault.at(body, inst))?;
            } else {
                splitter.rewriter.copy(inst);
            }
        }
    }
    splitter.complete_phis();
    Ok(splitter.rewriter.finish())
}

impl Splitter<'_> {
    /// The type of a value of the old body.
    pub fn old_type(&self, value: Value) -> Type {
        self.source.type_of(self.legality.module, value)
    }

    /// The new values for an old one: just one, if its type stays.
    pub fn parts(&mut self, value: Value) -> Values {
        match value.kind() {
            _ if !self.plan.replaces(self.old_type(value)) => smallvec![self.rewriter.get(value)],
            ValueKind::Inst(inst) => {
                let Range { start, end } = self.ranges[inst.index()];
                self.pool[start as usize..end as usize].into()
            }
            ValueKind::Const(constant) => {
                self.constant_parts(constant).into_iter().map(Value::from).collect()
            }
        }
    }

    pub fn define(&mut self, inst: Inst, parts: &[Value]) {
        if !self.plan.replaces(self.source[inst].ty) {
            return self.rewriter.set(inst, parts[0]);
        }
        let start = self.pool.len() as u32;
        self.pool.extend(parts);
        self.ranges[inst.index()] = start..self.pool.len() as u32;
        // Only debug records still ask the rewriter for this value.
        let unknown = self.rewriter.poison(Type::I1);
        self.rewriter.set(inst, unknown);
    }

    /// The operation of `inst` at the type `ty`, on the new values `operands`.
    pub fn reissue(&mut self, inst: Inst, ty: Type, operands: &[Value]) -> Value {
        let mut operands = operands.iter().copied();
        super::reissue(&mut self.rewriter, inst, ty, |_, old| operands.next().unwrap_or(old))
    }

    pub fn operands(&self, inst: Inst) -> Values {
        let mut operands = Values::new();
        self.source.for_each_operand(inst, |operand| operands.push(operand));
        operands
    }

    fn constant_parts(&mut self, constant: Const) -> SmallVec<[Const; 2]> {
        if let Some(parts) = self.constants.get(&constant) {
            return parts.clone();
        }
        let (module, plan) = (self.legality.module, self.plan);
        let ConstData { ty, kind, .. } = &module.constants[constant];
        let is_aggregate = module.types[*ty].class == Class::Aggregate;
        let mut position = 0;
        let split = |&part: &Type| match kind {
            ConstKind::Undef | ConstKind::Poison => module.constants.intern(part, kind.clone()),
            _ if module.is_zero(constant) || module.types.member_count(*ty) == Some(0) => {
                module.const_zero(part)
            }
            ConstKind::Aggregate(members) if is_aggregate => {
                let members: Vec<_> =
                    members.iter().map(|&member| self.packed_constant(member)).collect();
                module.const_aggregate(part, members)
            }
            _ if is_aggregate => module.constants.intern(part, kind.clone()),
            _ => {
                let result = (self.constant_part)(module, constant, part, position);
                position += module.types[part].lanes.max(1);
                result
            }
        };
        let parts: SmallVec<_> = plan.parts(ty).iter().map(split).collect();
        self.constants.insert(constant, parts.clone());
        parts
    }

    fn packed_constant(&mut self, constant: Const) -> Const {
        let module = self.legality.module;
        let ty = module.constants[constant].ty;
        if !self.plan.replaces(ty) {
            return constant;
        }
        match self.constant_parts(constant)[..] {
            [only] => only,
            ref parts => module.const_aggregate(self.plan.packed(ty), parts),
        }
    }

    fn pack(&mut self, value: Value) -> Value {
        if let Some(constant) = value.as_const() {
            return self.packed_constant(constant).into();
        }
        let packed = self.plan.packed(self.old_type(value));
        match self.parts(value)[..] {
            [only] => only,
            ref parts => self.rewriter.compose(packed, parts),
        }
    }

    fn unpack(&mut self, inst: Inst, packed: Value) {
        let parts: Values = match self.plan.parts(&self.source[inst].ty).len() as u32 {
            1 => smallvec![packed],
            count => (0..count).map(|index| self.rewriter.extract(packed, index)).collect(),
        };
        self.define(inst, &parts);
    }

    /// Replaces an instruction that moves values without looking into their parts.
    pub fn carry(&mut self, inst: Inst) -> Result<()> {
        let (source, plan) = (self.source, self.plan);
        let InstData { op, ref ty } = source[inst];
        let types = plan.parts(ty).iter().copied();
        let parts: Values = match op {
            Op::Phi { .. } => {
                self.phis.push((inst, Inst::new(self.rewriter.body.inst_count())));
                types.map(|ty| self.rewriter.phi(ty).into()).collect()
            }
            Op::Select { condition, then, otherwise, .. } => {
                let condition = self.rewriter.get(condition);
                let arms = self.parts(then).into_iter().zip(self.parts(otherwise));
                arms.zip(types)
                    .map(|((a, b), ty)| self.reissue(inst, ty, &[condition, a, b]))
                    .collect()
            }
            Op::Freeze { operand } => {
                let parts = self.parts(operand).into_iter().zip(types);
                parts.map(|(part, ty)| self.reissue(inst, ty, &[part])).collect()
            }
            Op::Cast { op: CastOp::Bitcast, operand, .. } => {
                let parts = self.parts(operand).into_iter().zip(types);
                parts.map(|(part, ty)| self.rewriter.reinterpret(part, ty)).collect()
            }
            Op::Intrinsic { intrinsic, args, .. } if intrinsic.is_hint() => match *ty {
                Type::VOID => return Ok(()),
                _ => self.parts(source[args][0]),
            },
            Op::Bundle { .. } => return Ok(()),
            Op::Call { site, callee, args, .. } => {
                self.check_callee(callee)?;
                let old = source[site];
                let params = source[args].iter().map(|&arg| self.old_type(arg));
                let attributes = plan.attributes(self.legality.module, old.attributes, *ty, params);
                let call = self.carry_packed(inst);
                if let Some(call) = call.as_inst()
                    && let Op::Call { site, .. } = self.rewriter.body[call].op
                {
                    let signature = plan.packed(old.signature);
                    self.rewriter.body[site] = CallSite { signature, attributes, ..old };
                }
                return Ok(());
            }
            Op::Ret { .. }
            | Op::ExtractValue { .. }
            | Op::InsertValue { .. }
            | Op::ExtractElement { .. }
            | Op::InsertElement { .. }
            | Op::ShuffleVector { .. } => {
                self.carry_packed(inst);
                return Ok(());
            }
            _ => return Err(super::no_rule()),
        };
        self.define(inst, &parts);
        Ok(())
    }

    fn carry_packed(&mut self, inst: Inst) -> Value {
        let operands: Values = self.operands(inst).into_iter().map(|old| self.pack(old)).collect();
        let packed = self.reissue(inst, self.plan.packed(self.source[inst].ty), &operands);
        self.unpack(inst, packed);
        packed
    }

    /// Only a function that is compiled like this one can take values apart in the same way.
    fn check_callee(&self, callee: Value) -> Result<()> {
        let module = self.legality.module;
        let what = match callee.as_const().map(|callee| &module.constants[callee].kind) {
            Some(ConstKind::InlineAsm(_)) => "inline assembly".to_owned(),
            Some(&ConstKind::Global(global)) if !module.globals[global].is_defined() => {
                let name = String::from_utf8_lossy(&module.globals[global].name);
                if !name.contains("__spirv_") && !name.starts_with("llvm.") {
                    return Ok(());
                }
                format!("`{name}`")
            }
            _ => return Ok(()),
        };
        Err(Fault::unsupported(format!("{what} is used with a type that the target lacks")).help(
            "other integer widths need SPV_ALTERA_arbitrary_precision_integers, and `bfloat` needs SPV_KHR_bfloat16",
        ))
    }

    fn complete_phis(&mut self) {
        let source = self.source;
        for (old, first) in std::mem::take(&mut self.phis) {
            let Op::Phi { values, blocks, .. } = source[old].op else { continue };
            let incoming: Vec<Values> =
                source[values].iter().map(|&value| self.parts(value)).collect();
            for index in 0..self.plan.parts(&source[old].ty).len() {
                let parts = incoming.iter().map(|parts| parts[index]);
                let edges: Vec<_> = parts.zip(source[blocks].iter().copied()).collect();
                self.rewriter.set_incoming(Inst::new(first.index() + index), &edges);
            }
        }
    }
}

/// The bits of the number `constant` from word `position` on, as a `ty`. A vector keeps its lanes.
pub fn number_part(module: &Module, constant: Const, ty: Type, position: u32) -> Const {
    let scalar = module.types[ty].scalar;
    let lane = |&lane: &Const| number_part(module, lane, scalar, 0);
    match &module.constants[constant].kind {
        ConstKind::Splat(only) => module.const_splat(ty, lane(only)),
        ConstKind::Aggregate(lanes) => {
            module.const_aggregate(ty, lanes.iter().map(lane).collect::<Vec<_>>())
        }
        kind @ (ConstKind::Undef | ConstKind::Poison) => module.constants.intern(ty, kind.clone()),
        _ => {
            let words = bits::words_of(module, constant).unwrap_or_default();
            module.const_words(ty, words.get(position as usize..).unwrap_or_default())
        }
    }
}
