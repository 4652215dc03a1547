//! Replaces constants and types throughout a program, in place.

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
            ConstKind::Global(global) => replacements[global]
                .filter(|&new| module.constants[new].ty == data.ty)
                .unwrap_or(constant),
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

    pub(super) fn apply_everywhere(&self, module: &mut Module, bodies: &mut [Body]) {
        self.apply_outside_bodies(module);
        for body in bodies {
            (0..body.inst_count()).for_each(|inst| self.apply_to(body, Inst::new(inst)));
        }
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

/// `constant` with these parts, and with each type that it names replaced as `types` says.
pub(super) fn retyped(module: &Module, types: &[Type], constant: Const, parts: &[Const]) -> Const {
    let data = &module.constants[constant];
    let ty = types[data.ty.index()];
    match &data.kind {
        ConstKind::Expr(expr) => {
            let mut op = expr.op;
            if let ExprOp::Gep { source, .. } = &mut op {
                *source = types[source.index()];
            }
            module.const_expr(ty, op, expr.flags, parts)
        }
        ConstKind::InlineAsm(assembly) => {
            let assembly =
                InlineAsm { signature: types[assembly.signature.index()], ..(**assembly).clone() };
            module.constants.intern(data.ty, ConstKind::InlineAsm(Box::new(assembly)))
        }
        _ => rebuilt(module, constant, ty, parts),
    }
}

/// Each type, with `new` wherever it has `old`.
pub(super) fn replaced_types(types: &Types, old: Type, new: Type) -> Vec<Type> {
    let mut replaced = Vec::<Type>::new();
    for (ty, data) in types.iter() {
        let of = |ty: &Type| replaced[ty.index()];
        replaced.push(match &data.kind {
            _ if ty == old => new,
            kind if kind.parts().all(|part| of(&part) == part) => ty,
            TypeKind::Vector { element, lanes } => types.vector(of(element), *lanes),
            TypeKind::Array { element, length } => types.array(of(element), *length),
            TypeKind::Struct(old) => {
                let members = old.members.iter().map(of).collect();
                types.intern(TypeKind::Struct(Box::new(StructType {
                    name: old.name.clone(),
                    members,
                    packed: old.packed,
                })))
            }
            TypeKind::Function(old) => {
                let params = old.params.iter().map(of).collect();
                types.intern(TypeKind::Function(Signature {
                    result: of(&old.result),
                    params,
                    variadic: old.variadic,
                }))
            }
            _ => ty,
        });
    }
    replaced
}
