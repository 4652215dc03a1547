//! Calls, which the IR splits into bundles, the call itself, and the branch of an `invoke`.

use super::Printer;
use super::body::type_of;
use crate::*;

/// The instruction whose text includes `inst`.
pub(super) fn owner(body: &Body, inst: Inst) -> Inst {
    let mut from_here = (inst.index()..body.inst_count()).map(Inst::new);
    match body[inst].op {
        Op::Bundle { .. } => {
            from_here.find(|&other| !matches!(body[other].op, Op::Bundle { .. })).unwrap_or(inst)
        }
        Op::Host { op: HostOp::Invoke | HostOp::CallBr, .. } => {
            Inst::new(inst.index().saturating_sub(1))
        }
        _ => inst,
    }
}

/// The branch that makes a call an `invoke` or a `callbr`.
pub(super) fn continuation(body: &Body, call: Inst) -> Option<Inst> {
    let next = Some(call.index() + 1).filter(|&next| next < body.inst_count()).map(Inst::new)?;
    matches!(body[next].op, Op::Host { op: HostOp::Invoke | HostOp::CallBr, .. }).then_some(next)
}

/// The variable whose lifetime a marker is about. Older input marks casts of it, and other
/// pointers; LLVM now takes only the `alloca` itself.
pub(super) fn marked_variable(module: &Module, body: &Body, pointer: Value) -> Option<Inst> {
    let source = |&inst: &Inst| match body[inst].op {
        Op::Cast { op: CastOp::Bitcast | CastOp::AddrSpaceCast, operand, .. } => operand.as_inst(),
        Op::Gep { base, indices, .. } => base
            .as_inst()
            .filter(|_| body[indices].iter().all(|&index| module.as_bits(index) == Some(0))),
        _ => None,
    };
    // Unreachable code can hold a cycle of casts.
    let mut chain =
        std::iter::successors(pointer.as_inst(), source).take(limits::MAX_NESTING as usize);
    chain.find(|&inst| matches!(body[inst].op, Op::Alloca { .. }))
}

impl Printer<'_> {
    pub(super) fn call(
        &mut self,
        body: &Body,
        inst: Inst,
        flags: Flags,
        site: CallSite,
        callee: Value,
        args: &[Value],
    ) -> &mut Self {
        let module = self.module;
        let tail = site.tail.keyword();
        self.text(tail).text_if(!tail.is_empty(), " ").call_keyword(body, inst).flags(flags);
        self.convention(site.convention).attributes(module.attributes.of_result(site.attributes));
        let space = module.types.address_space(type_of(module, body, callee));
        self.optional(space, |p, space| p.address_space(space, module.layout().program_space));
        let is_variadic = module.types.signature(site.signature).is_some_and(|ty| ty.variadic);
        self.text(" ").ty(if is_variadic { site.signature } else { body[inst].ty });
        self.text(" ").value(callee).text("(").arguments(body, site.attributes, args);
        // A variadic function passes its own further arguments on this way.
        if is_variadic && site.tail == TailKind::MustTail {
            self.text_if(!args.is_empty(), ", ").text("...");
        }
        self.text(")").call_ending(body, inst, site.attributes)
    }

    pub(super) fn intrinsic_call(
        &mut self,
        body: &Body,
        inst: Inst,
        intrinsic: Intrinsic,
        flags: Flags,
        attributes: AttrList,
        args: &[Value],
    ) -> &mut Self {
        let module = self.module;
        let name = self.aside(|p| p.intrinsic_name(body, intrinsic, args, body[inst].ty));
        self.call_keyword(body, inst)
            .flags(flags)
            .attributes(module.attributes.of_result(attributes));
        self.text(" ").ty(body[inst].ty);
        self.text_if(intrinsic == Intrinsic::FakeUse, " (...)");
        self.text(" @").name(name.as_bytes()).text("(").arguments(body, attributes, args);
        self.text(")").call_ending(body, inst, attributes)
    }

    pub(super) fn intrinsic_name(
        &mut self,
        body: &Body,
        intrinsic: Intrinsic,
        args: &[Value],
        result: Type,
    ) -> &mut Self {
        let module = self.module;
        self.text("llvm.").text(intrinsic.keyword());
        let args = args.iter().map(|&arg| type_of(module, body, arg));
        let mut is_bound = [false; Slot::VARIABLE_COUNT];
        for (slot, ty) in intrinsic.fill_slots(&module.types, result, args) {
            if slot
                .variable()
                .is_some_and(|variable| !std::mem::replace(&mut is_bound[variable], true))
            {
                self.text(".").mangled(ty);
            }
        }
        self
    }

    fn call_keyword(&mut self, body: &Body, call: Inst) -> &mut Self {
        match continuation(body, call).map(|next| body[next].op) {
            Some(Op::Host { op, .. }) => self.text(op.keyword()),
            _ => self.text("call"),
        }
    }

    fn arguments(&mut self, body: &Body, attributes: AttrList, args: &[Value]) -> &mut Self {
        let module = self.module;
        self.list(args.iter().enumerate(), |p, (index, &arg)| {
            p.ty(type_of(module, body, arg))
                .attributes(module.attributes.of_param(attributes, index));
            p.text(" ").value(arg)
        })
    }

    fn call_ending(&mut self, body: &Body, call: Inst, attributes: AttrList) -> &mut Self {
        self.group(attributes);
        let is_bundle = |&index: &usize| matches!(body[Inst::new(index)].op, Op::Bundle { .. });
        if let Some(first) = (0..call.index()).rev().take_while(is_bundle).last() {
            let bundles = (first..call.index()).map(Inst::new);
            self.text(" [ ").list(bundles, |p, bundle| p.instruction(body, bundle)).text(" ]");
        }
        self.optional(continuation(body, call), |p, next| p.text(" ").instruction(body, next))
    }

    pub(super) fn bundle(&mut self, body: &Body, tag: u32, args: &[Value]) -> &mut Self {
        let tag = self.module.bundle_tags.get(tag as usize).map_or(&[][..], |tag| tag);
        self.quoted(tag).text("(").typed_list(body, args).text(")")
    }
}
