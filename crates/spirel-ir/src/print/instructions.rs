//! Instructions and debug records.

use super::Printer;
use super::body::type_of;
use crate::*;

impl Printer<'_> {
    /// Without attachments. A bundle or the branch of an `invoke` prints its own part of the call.
    pub(super) fn instruction(&mut self, body: &Body, inst: Inst) -> &mut Self {
        let InstData { op, ty } = body[inst];
        if ty != Type::VOID && op != Op::Param {
            self.value(inst.into()).text(" = ");
        }
        let none = Flags::empty();
        match op {
            Op::Param => self.typed(body, inst.into()),
            Op::Binary { op, flags, lhs, rhs } => {
                self.operation(body, ExprOp::Binary(op), flags, &[lhs, rhs], ty)
            }
            Op::FNeg { flags, operand } => {
                self.operation(body, ExprOp::FNeg, flags, &[operand], ty)
            }
            Op::Cast { op, flags, operand } => {
                self.operation(body, ExprOp::Cast(op), flags, &[operand], ty)
            }
            Op::ICmp { predicate, flags, lhs, rhs } => {
                self.operation(body, ExprOp::ICmp(predicate), flags, &[lhs, rhs], ty)
            }
            Op::FCmp { predicate, flags, lhs, rhs } => {
                self.operation(body, ExprOp::FCmp(predicate), flags, &[lhs, rhs], ty)
            }
            Op::Select { flags, condition, then, otherwise } => {
                self.operation(body, ExprOp::Select, flags, &[condition, then, otherwise], ty)
            }
            Op::Phi { flags, values, blocks } => self
                .text("phi")
                .flags(flags)
                .text(" ")
                .ty(ty)
                .text(" ")
                .incoming(&body[values], &body[blocks]),
            Op::Freeze { operand } => self.text("freeze ").typed(body, operand),

            Op::ExtractElement { vector, index } => {
                self.operation(body, ExprOp::ExtractElement, none, &[vector, index], ty)
            }
            Op::InsertElement { vector, element, index } => {
                self.operation(body, ExprOp::InsertElement, none, &[vector, element, index], ty)
            }
            Op::ShuffleVector { first, second, mask } => {
                self.operation(body, ExprOp::ShuffleVector, none, &[first, second, mask.into()], ty)
            }
            Op::ExtractValue { aggregate, path } => self
                .text("extractvalue ")
                .typed(body, aggregate)
                .text(", ")
                .list(&body[path], Self::show),
            Op::InsertValue { aggregate, member, path } => {
                self.text("insertvalue ").typed_list(body, &[aggregate, member]);
                self.text(", ").list(&body[path], Self::show)
            }

            Op::Alloca { align, allocated, count } => {
                self.alloca(body, allocated, count, align, ty)
            }
            Op::Gep { flags, source, base, indices } => {
                let operands = [&[base], &body[indices]].concat();
                self.operation(body, ExprOp::Gep { source, in_range: None }, flags, &operands, ty)
            }
            Op::Load { access, pointer } => {
                self.transfer("load", access).ty(ty).text(", ").typed(body, pointer);
                self.ordering(access.scope, access.ordering).access_align(access, ty)
            }
            Op::Store { access, pointer, value } => {
                self.transfer("store", access).typed_list(body, &[value, pointer]);
                self.ordering(access.scope, access.ordering);
                self.access_align(access, type_of(self.module, body, value))
            }
            Op::AtomicRmw { op, elementwise, access, pointer, value } => {
                self.text("atomicrmw").text_if(access.volatile, " volatile");
                self.text_if(elementwise, " elementwise").word(op.keyword());
                self.text(" ").typed_list(body, &[pointer, value]);
                self.ordering(access.scope, access.ordering).align(access.align)
            }
            Op::CmpXchg { weak, failure, access, pointer, values } => {
                self.text("cmpxchg").text_if(weak, " weak").text_if(access.volatile, " volatile");
                self.text(" ").typed(body, pointer).text(", ").typed_list(body, &body[values]);
                self.ordering(access.scope, access.ordering)
                    .word(failure.keyword())
                    .align(access.align)
            }
            Op::Fence { ordering, scope } => self.text("fence").ordering(scope, ordering),
            Op::VaArg { list } => self.text("va_arg ").typed(body, list).text(", ").ty(ty),

            Op::Call { flags, site, callee, args } => {
                self.call(body, inst, flags, body[site], callee, &body[args])
            }
            Op::Intrinsic { intrinsic, flags, attributes, args } => {
                self.intrinsic_call(body, inst, intrinsic, flags, attributes, &body[args])
            }
            Op::Bundle { tag, args } => self.bundle(body, tag, &body[args]),
            Op::Debug { kind, variable, expression, values } => {
                self.record(body, kind, variable, expression, &body[values]);
                self.optional(body.location(inst), |p, location| p.text(", ").location(location))
                    .text(")")
            }

            Op::Ret { value: None } => self.text("ret void"),
            Op::Ret { value: Some(value) } => self.text("ret ").typed(body, value),
            Op::Jump { target } => self.text("br ").target(target),
            Op::Branch { condition, then, otherwise } => self
                .text("br ")
                .typed(body, condition)
                .text(", ")
                .list([then, otherwise], Self::target),
            Op::Switch { selector, cases, targets } => {
                self.switch(body, selector, &body[cases], &body[targets])
            }
            Op::Unreachable => self.text("unreachable"),
            Op::Host { op, operands, targets } => {
                self.host(body, op, &body[operands], &body[targets], ty)
            }
        }
    }

    /// An instruction that has the operands of a constant expression.
    pub(super) fn operation(
        &mut self,
        body: &Body,
        op: ExprOp,
        flags: Flags,
        operands: &[Value],
        ty: Type,
    ) -> &mut Self {
        self.operator(op, flags).text(" ");
        match (op, operands) {
            (ExprOp::Binary(_) | ExprOp::ICmp(_) | ExprOp::FCmp(_), &[lhs, rhs]) => {
                self.typed(body, lhs).text(", ").value(rhs)
            }
            (ExprOp::Gep { source, .. }, _) => {
                self.ty(source).text(", ").typed_list(body, operands)
            }
            _ => self.typed_list(body, operands).cast_target(op, ty),
        }
    }

    /// LLVM wants a predecessor named once for each of its edges.
    fn incoming(&mut self, values: &[Value], blocks: &[Block]) -> &mut Self {
        let mut entries: Vec<_> = values.iter().copied().zip(blocks.iter().copied()).collect();
        self.locals.repeat_for_each_edge(&mut entries);
        self.list(entries, |p, (value, block)| {
            p.text("[ ").value(value).text(", ").block(block).text(" ]")
        })
    }

    fn alloca(
        &mut self,
        body: &Body,
        allocated: Type,
        count: Value,
        align: Align,
        ty: Type,
    ) -> &mut Self {
        let module = self.module;
        self.text("alloca ").ty(allocated);
        if type_of(module, body, count) != Type::I32 || module.as_bits(count) != Some(1) {
            self.text(", ").typed(body, count);
        }
        let space = module.types.address_space(ty).filter(|&space| space != 0);
        self.align(align).optional(space, |p, space| p.text(",").address_space(space, 0))
    }

    /// How a load or a store opens.
    fn transfer(&mut self, keyword: &str, access: Access) -> &mut Self {
        self.text(keyword).text_if(access.is_atomic(), " atomic");
        self.text_if(access.volatile, " volatile").text(" ")
    }

    fn ordering(&mut self, scope: SyncScope, ordering: Ordering) -> &mut Self {
        let name = self.module.sync_scopes.get(usize::from(scope.0));
        let name = name.filter(|name| !name.is_empty() && ordering != Ordering::NotAtomic);
        self.optional(name, |p, name| p.text(" syncscope(").quoted(name).text(")"));
        self.word(ordering.keyword())
    }

    fn align(&mut self, align: Align) -> &mut Self {
        self.optional(align.bytes(), |p, bytes| p.text(", align ").show(bytes))
    }

    /// An atomic load or store must state its alignment.
    fn access_align(&mut self, access: Access, ty: Type) -> &mut Self {
        if access.is_atomic() {
            self.align(Align::of(self.module.align_or_natural(access.align, ty)))
        } else {
            self.align(access.align)
        }
    }

    /// A debug record, up to its location.
    fn record(
        &mut self,
        body: &Body,
        kind: DebugKind,
        variable: Md,
        expression: Md,
        values: &[Value],
    ) -> &mut Self {
        self.text(match kind {
            DebugKind::Value | DebugKind::ValueList => "#dbg_value(",
            DebugKind::Declare => "#dbg_declare(",
            DebugKind::DeclareValue => "#dbg_declare_value(",
            DebugKind::Label => return self.text("#dbg_label(").metadata(variable),
        });
        match (kind, values) {
            (DebugKind::ValueList, _) | (_, [_, _, ..]) => {
                self.text("!DIArgList(").typed_list(body, values).text(")")
            }
            (_, []) => self.text("!{}"),
            (_, &[value]) => self.typed(body, value),
        };
        let elements = self.module.metadata.expression(expression);
        self.text(", ").metadata(variable).text(", ").debug_expression(elements)
    }

    fn switch(
        &mut self,
        body: &Body,
        selector: Value,
        cases: &[Value],
        targets: &[Block],
    ) -> &mut Self {
        self.text("switch ").typed(body, selector).text(", ");
        self.optional(targets.first().copied(), Self::target).text(" [");
        let cases = cases.iter().zip(targets.iter().skip(1));
        self.separated("", cases, |p, (&case, &target)| {
            p.text(" ").typed(body, case).text(", ").target(target)
        });
        self.text(" ]")
    }

    fn host(
        &mut self,
        body: &Body,
        op: HostOp,
        operands: &[Value],
        targets: &[Block],
        ty: Type,
    ) -> &mut Self {
        match (op, operands, targets) {
            (HostOp::Invoke, _, &[normal, unwind]) => {
                self.text("to ").target(normal).unwind(Some(unwind))
            }
            (HostOp::CallBr, _, &[next, ref others @ ..]) => {
                self.text("to ").target(next).text(" ").targets(others)
            }
            (HostOp::IndirectBr, ..) => {
                self.text("indirectbr ").typed_list(body, operands).text(", ").targets(targets)
            }
            (HostOp::LandingPad | HostOp::CleanupLandingPad, ..) => {
                self.text("landingpad ")
                    .ty(ty)
                    .text_if(op == HostOp::CleanupLandingPad, " cleanup");
                self.separated("", operands, |p, &clause| {
                    let kind = &p.module.types[type_of(p.module, body, clause)].kind;
                    p.text(if matches!(kind, TypeKind::Array { .. }) {
                        " filter "
                    } else {
                        " catch "
                    });
                    p.typed(body, clause)
                })
            }
            (HostOp::CatchSwitch, &[parent], handlers) => self
                .text("catchswitch within ")
                .value(parent)
                .text(" ")
                .targets(handlers)
                .unwind(None),
            (HostOp::UnwindingCatchSwitch, &[parent], &[ref handlers @ .., unwind]) => self
                .text("catchswitch within ")
                .value(parent)
                .text(" ")
                .targets(handlers)
                .unwind(Some(unwind)),
            (HostOp::CatchPad | HostOp::CleanupPad, &[parent, ref args @ ..], _) => self
                .text(op.keyword())
                .text(" within ")
                .value(parent)
                .text(" [")
                .typed_list(body, args)
                .text("]"),
            (HostOp::CatchRet, &[pad], &[target]) => {
                self.text("catchret from ").value(pad).text(" to ").target(target)
            }
            (HostOp::CleanupRet, &[pad], _) => {
                self.text("cleanupret from ").value(pad).unwind(targets.first().copied())
            }
            _ => self.text(op.keyword()).text(" ").typed_list(body, operands),
        }
    }

    fn unwind(&mut self, target: Option<Block>) -> &mut Self {
        match target {
            Some(target) => self.text(" unwind ").target(target),
            None => self.text(" unwind to caller"),
        }
    }
}
