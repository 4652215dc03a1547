//! The instructions of a block after its phis: their operands, results and neighbours.

use super::flow::Values;
use super::intrinsics::IntrinsicCall;
use super::{Checked, Fault};
use crate::*;

pub(super) struct BlockChecker<'a> {
    values: Values<'a>,
    block: Block,
    first: Inst,
    last: Inst,
    /// What the function returns.
    returned: Type,
    cases: &'a mut Vec<u32>,
}

impl<'a> BlockChecker<'a> {
    #[inline]
    pub(super) fn new(
        values: Values<'a>,
        block: Block,
        returned: Type,
        cases: &'a mut Vec<u32>,
    ) -> Self {
        let last = values.body.terminator(block);
        let first = values.body.insts(block).next().unwrap_or(last);
        Self { values, block, first, last, returned, cases }
    }

    pub(super) fn check(&mut self, phi_count: usize) -> Checked {
        for inst in (self.first.index() + phi_count..=self.last.index()).map(Inst::new) {
            self.instruction(inst).map_err(|fault| fault.at(inst))?;
        }
        Ok(())
    }

    /// The type of an operand of `user`. Most are defined earlier in the same block.
    #[inline(always)]
    fn operand(&self, user: Inst, value: Value) -> Checked<Type> {
        match value.kind() {
            ValueKind::Inst(inst) if self.first <= inst && inst < user => {
                Ok(self.values.body[inst].ty)
            }
            ValueKind::Inst(_) => self.distant_operand(user, value),
            ValueKind::Const(_) => self.values.type_of(value),
        }
    }

    #[inline(never)]
    fn distant_operand(&self, user: Inst, value: Value) -> Checked<Type> {
        self.values.type_at(value, user, self.block)
    }

    #[inline(always)]
    fn instruction(&mut self, inst: Inst) -> Checked {
        let Values { rules, body, .. } = self.values;
        let ty = body[inst].ty;
        let of = |value| self.operand(inst, value);
        match body[inst].op {
            Op::Binary { op, lhs, rhs, .. } => rules.binary(op, of(lhs)?, of(rhs)?, ty),
            Op::FNeg { operand, .. } => rules.negation(of(operand)?, ty),
            Op::Cast { op, operand, .. } => rules.cast(op, of(operand)?, ty),
            Op::ICmp { lhs, rhs, .. } => rules.int_comparison(of(lhs)?, of(rhs)?, ty),
            Op::FCmp { lhs, rhs, .. } => rules.float_comparison(of(lhs)?, of(rhs)?, ty),
            Op::Select { condition, then, otherwise, .. } => {
                rules.select(of(condition)?, of(then)?, of(otherwise)?, ty)
            }
            Op::Freeze { operand } => rules.choice(of(operand)?, ty),
            Op::ExtractElement { vector, index } => {
                rules.extract_element(of(vector)?, of(index)?, ty)
            }
            Op::InsertElement { vector, element, index } => {
                rules.insert_element(of(vector)?, of(element)?, of(index)?, ty)
            }
            Op::ShuffleVector { first, second, mask } => {
                rules.shuffle(of(first)?, of(second)?, mask, ty)
            }
            Op::ExtractValue { aggregate, path } => {
                rules.expect("the result", ty, self.member(of(aggregate)?, &body[path])?)
            }
            Op::InsertValue { aggregate, member, path } => {
                rules.expect("the result", ty, of(aggregate)?)?;
                rules.expect("the new member", of(member)?, self.member(ty, &body[path])?)
            }

            Op::Alloca { allocated, count, .. } => {
                rules.sized("the variable", allocated)?;
                rules.integer("the count", of(count)?)?;
                rules.pointer("the result", ty)
            }
            Op::Gep { source, base, indices, .. } => {
                let indices = body[indices].iter().map(|&index| Ok((index, of(index)?)));
                rules.gep(source, of(base)?, indices, ty)
            }
            Op::Load { access, pointer } => rules.load(access, of(pointer)?, ty),
            Op::Store { access, pointer, value } => {
                rules.store(access, of(pointer)?, of(value)?)?;
                self.no_result(ty)
            }
            Op::AtomicRmw { op, elementwise, access, pointer, value } => {
                rules.expect("the result", ty, of(value)?)?;
                rules.read_modify_write(op, elementwise, access, of(pointer)?, ty)
            }
            Op::CmpXchg { failure, access, pointer, values, .. } => {
                let [expected, replacement] = body[values] else {
                    refuse!("`cmpxchg` takes an expected value and a new one");
                };
                rules.compare_exchange(
                    access,
                    failure,
                    of(pointer)?,
                    [of(expected)?, of(replacement)?],
                    ty,
                )
            }
            Op::Fence { ordering, scope } => {
                rules.fence(ordering, scope)?;
                self.no_result(ty)
            }
            Op::VaArg { list } => {
                rules.pointer("the argument list", of(list)?)?;
                rules.sized("the result", ty)
            }

            Op::Call { site, callee, args, .. } => {
                self.call(inst, &body[site], callee, &body[args])
            }
            Op::Intrinsic { intrinsic, args, .. } => {
                self.any_values(inst, &body[args])?;
                IntrinsicCall { rules, body, intrinsic, args: &body[args], result: ty }.check()
            }
            Op::Bundle { tag, args } => self.bundle(inst, tag, &body[args]),
            Op::Debug { values, .. } => {
                for &value in &body[values] {
                    require!(self.values.type_of(value)? != Type::VOID, "an operand has no value");
                }
                self.no_result(ty)
            }

            Op::Ret { value } => {
                let found = value.map_or(Ok(Type::VOID), of)?;
                require!(value.is_none() || found != Type::VOID, "an operand has no value");
                rules.expect("the returned value", found, self.returned)?;
                self.terminator(inst)
            }
            Op::Jump { .. } | Op::Unreachable => self.terminator(inst),
            Op::Branch { condition, .. } => {
                rules.expect("the condition", of(condition)?, Type::I1)?;
                self.terminator(inst)
            }
            Op::Switch { selector, cases, targets } => {
                self.switch(of(selector)?, &body[cases], body[targets].len())?;
                self.terminator(inst)
            }
            Op::Host { op, operands, targets } => {
                self.host(inst, op, &body[operands], body[targets].len())
            }

            Op::Phi { .. } => refuse!("a phi must come before the other instructions of its block"),
            Op::Param => refuse!("a parameter stands inside a block"),
        }
    }

    #[inline]
    fn no_result(&self, ty: Type) -> Checked {
        self.values.rules.expect("the result", ty, Type::VOID)
    }

    #[inline]
    fn terminator(&self, inst: Inst) -> Checked {
        self.ends_block(inst)?;
        self.no_result(self.values.body[inst].ty)
    }

    #[inline]
    fn ends_block(&self, inst: Inst) -> Checked {
        require!(inst == self.last, "a terminator must be the last instruction of its block");
        Ok(())
    }

    /// Operands that may have any type.
    #[inline]
    fn any_values(&self, user: Inst, values: &[Value]) -> Checked {
        for &value in values {
            require!(self.operand(user, value)? != Type::VOID, "an operand has no value");
        }
        Ok(())
    }

    fn member(&self, aggregate: Type, path: &[u32]) -> Checked<Type> {
        let rules = self.values.rules;
        match rules.module.types.member_at(aggregate, path) {
            Some(member) if !path.is_empty() => Ok(member),
            _ => refuse!("{} has no member at {path:?}", rules.show(aggregate)),
        }
    }

    fn call(&self, inst: Inst, site: &CallSite, callee: Value, args: &[Value]) -> Checked {
        let Values { rules, body, .. } = self.values;
        let Some(signature) = rules.module.types.signature(site.signature) else {
            refuse!("a call needs a function type, not {}", rules.show(site.signature));
        };
        match callee.as_const().map(|callee| &rules.module.constants[callee].kind) {
            Some(ConstKind::Global(_)) => {}
            Some(ConstKind::InlineAsm(assembly)) => {
                rules.expect("the inline assembly", assembly.signature, site.signature)?;
            }
            _ => rules.pointer("the callee", self.operand(inst, callee)?)?,
        }

        let (wanted, given) = (signature.params.len(), args.len());
        require!(
            given == wanted || signature.variadic && given > wanted,
            "the call has {given} argument{}, which does not fit {}",
            if given == 1 { "" } else { "s" },
            rules.show(site.signature)
        );
        for (position, (&arg, &param)) in args.iter().zip(&signature.params).enumerate() {
            let found = self.operand(inst, arg)?;
            if found != param {
                return Err(rules.mismatch(&format!("argument {}", position + 1), found, param));
            }
        }
        self.any_values(inst, &args[wanted..])?;
        rules.pointee_attributes(
            site.attributes,
            args.iter().map(|&arg| body.type_of(rules.module, arg)),
        )?;
        rules.expect("the result", body[inst].ty, signature.result)
    }

    fn bundle(&self, inst: Inst, tag: u32, args: &[Value]) -> Checked {
        let Values { rules, body, .. } = self.values;
        require!(
            (tag as usize) < rules.module.bundle_tags.len(),
            "the bundle's tag does not exist"
        );
        let next = body[Inst::new(inst.index() + 1)].op;
        require!(
            is_call(next) || matches!(next, Op::Bundle { .. }),
            "an operand bundle must belong to a call"
        );
        self.any_values(inst, args)?;
        self.no_result(body[inst].ty)
    }

    fn switch(&mut self, selector: Type, cases: &[Value], target_count: usize) -> Checked {
        let rules = self.values.rules;
        rules.integer("the selector", selector)?;
        require!(
            target_count == cases.len() + 1,
            "a switch needs a default, and a target for each case"
        );
        self.cases.clear();
        for case in cases {
            let is_number = |&case: &Const| {
                matches!(
                    rules.module.constants[case].kind,
                    ConstKind::Bits(_) | ConstKind::WideBits(_)
                )
            };
            let Some(case) = case.as_const().filter(is_number) else {
                refuse!("each case of a switch must be a plain number");
            };
            rules.expect("a case", rules.module.constants[case].ty, selector)?;
            self.cases.push(case.as_u32());
        }

        // Equal constants have equal indices. The report must not depend on how those are ordered.
        self.cases.sort_unstable();
        let repeated = self.cases.windows(2).filter(|pair| pair[0] == pair[1]);
        match repeated.map(|pair| print::constant(rules.module, Const::from_u32(pair[0]))).min() {
            Some(case) => refuse!("the switch has the case `{case}` twice"),
            None => Ok(()),
        }
    }

    /// These never reach SPIR-V, so they need only be sound enough to print.
    fn host(&self, inst: Inst, op: HostOp, operands: &[Value], targets: usize) -> Checked {
        let Values { rules, body, .. } = self.values;
        self.any_values(inst, operands)?;
        let is_in_pad = || body.type_of(rules.module, operands[0]) == Type::TOKEN;
        let follows_call = || inst > self.first && is_call(body[Inst::new(inst.index() - 1)].op);
        let is_right = match (op, operands.len(), targets) {
            (HostOp::Invoke, 0, 2) | (HostOp::CallBr, 0, 1..) => follows_call(),
            (HostOp::LandingPad | HostOp::CleanupLandingPad, _, 0) => rules.is_data(body[inst].ty),
            (HostOp::IndirectBr, 1, _) | (HostOp::Resume, 1, 0) => true,
            (HostOp::CatchPad | HostOp::CleanupPad, 1.., 0)
            | (HostOp::CatchSwitch, 1, 1..)
            | (HostOp::UnwindingCatchSwitch, 1, 2..)
            | (HostOp::CatchRet, 1, 1)
            | (HostOp::CleanupRet, 1, 0..=1) => is_in_pad(),
            _ => false,
        };
        require!(is_right, "`{}` has the wrong operands or targets", op.keyword());
        if body[inst].op.is_terminator() { self.ends_block(inst) } else { Ok(()) }
    }
}

const fn is_call(op: Op) -> bool {
    matches!(op, Op::Call { .. } | Op::Intrinsic { .. })
}
