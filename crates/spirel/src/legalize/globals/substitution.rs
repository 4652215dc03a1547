//! Replaces constants throughout a program, in place.

use spirel_ir::*;

/// The replacement for each constant that there was when it was made.
pub(in crate::legalize) struct Substitution(Vec<Const>);

impl Substitution {
    /// `replace` is given each constant, and the replacements of its parts.
    pub(super) fn new(
        module: &Module,
        mut replace: impl FnMut(Const, &ConstData, &[Const]) -> Const,
    ) -> Self {
        let (mut replacements, mut parts) = (Vec::<Const>::new(), Vec::new());
        for (constant, data) in module.constants.iter() {
            parts.clear();
            parts.extend(data.kind.parts().iter().map(|part| replacements[part.index()]));
            replacements.push(replace(constant, data, &parts));
        }
        Self(replacements)
    }

    /// Replaces the addresses of some globals by constants of the same type.
    pub(in crate::legalize) fn of_globals(
        module: &Module,
        replacements: &SecondaryMap<Global, Option<Const>>,
    ) -> Self {
        Self::new(module, |constant, data, parts| match data.kind {
            ConstKind::Global(global) => replacements[global].unwrap_or(constant),
            _ => rebuilt(module, constant, data.ty, parts),
        })
    }

    #[inline]
    fn get(&self, value: Value) -> Value {
        value
            .as_const()
            .and_then(|constant| self.0.get(constant.index()))
            .map_or(value, |&new| new.into())
    }

    #[inline]
    pub(super) fn apply_to(&self, body: &mut Body, inst: Inst) {
        body.map_operands(inst, |value| self.get(value));
    }

    /// Leaves the function that a direct call names, and replaces every other operand.
    pub(in crate::legalize) fn apply_but_to_callees(&self, module: &Module, body: &mut Body) {
        for inst in (0..body.inst_count()).map(Inst::new) {
            let before = body[inst].op;
            self.apply_to(body, inst);
            if matches!(before, Op::Call { callee, .. } if module.as_global(callee).is_some()) {
                body[inst].op = before;
            }
        }
    }

    pub(super) fn apply_to_initializers(&self, module: &mut Module) {
        for global in module.globals.keys() {
            if let GlobalKind::Variable(Variable { initializer: Some(initializer), .. }) =
                &mut module.globals[global].kind
            {
                *initializer = self.0[initializer.index()];
            }
        }
    }

    /// Initializers, and the entries of named metadata such as `spirv.ExecutionMode`.
    pub(in crate::legalize) fn apply_outside_bodies(&self, module: &mut Module) {
        self.apply_to_initializers(module);
        let mut named = std::mem::take(&mut module.metadata.named);
        let metadata = &module.metadata;
        let replacement = |node: Md| {
            let old = metadata.constant(node)?;
            self.0.get(old.index()).copied().filter(|&new| new != old)
        };
        for entry in named.iter_mut().flat_map(|(_, entries)| entries.iter_mut()) {
            let operands = metadata.operands(*entry);
            if operands.iter().any(|&operand| replacement(operand).is_some()) {
                let replaced = |&operand: &Md| {
                    replacement(operand).map_or(operand, |new| metadata.add(Node::Const(new)))
                };
                *entry = metadata.add(Node::Tuple {
                    distinct: false,
                    operands: operands.iter().map(replaced).collect(),
                });
            }
        }
        module.metadata.named = named;
    }
}

/// `constant`, with another type or other parts.
pub(super) fn rebuilt(module: &Module, constant: Const, ty: Type, parts: &[Const]) -> Const {
    let data = &module.constants[constant];
    match &data.kind {
        kind if ty == data.ty && kind.parts() == parts => constant,
        ConstKind::Splat(_) => module.const_splat(ty, parts[0]),
        ConstKind::Aggregate(_) => module.const_aggregate(ty, parts),
        ConstKind::Expr(expr) => module.const_expr(ty, expr.op, expr.flags, parts),
        kind => module.constants.intern(ty, kind.clone()),
    }
}
