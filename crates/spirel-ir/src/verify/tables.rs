//! A module's shared tables: its types, constants and symbols.

use super::{Checked, Error, Fault, Rules};
use crate::*;

/// Checks everything in `module` but the bodies. Those add to its tables as they are read, so call
/// this after reading them.
pub fn module(module: &Module) -> Result<(), Error> {
    let rules = Rules { module };
    // Indices depend on timing, so of several faults the one reported is the first in the alphabet.
    let by_message = |a: &Fault, b: &Fault| a.0.message.cmp(&b.0.message);
    let bad_types = module.types.iter().filter_map(|(ty, _)| rules.ty(ty).err());
    if let Some(fault) = bad_types.min_by(by_message) {
        return Err(fault.in_symbol(None));
    }
    for (global, data) in module.globals.iter() {
        rules.global(data).map_err(|fault| fault.in_symbol(Some(global)))?;
    }
    let bad_constants = module.constants.iter().filter_map(|(_, data)| rules.constant(data).err());
    if let Some(fault) = bad_constants.min_by(by_message) {
        let symbol = rules.symbol_with_fault(&fault);
        return Err(fault.in_symbol(symbol));
    }
    alias_cycles(module)
}

impl Rules<'_> {
    fn ty(self, ty: Type) -> Checked {
        let kind = &self.data(ty).kind;
        let is_right = match kind {
            TypeKind::Int(bits) | TypeKind::Byte(bits) => (1..=limits::MAX_INT_BITS).contains(bits),
            TypeKind::Vector { element, lanes } | TypeKind::ScalableVector { element, lanes } => {
                (1..=limits::MAX_LANES).contains(lanes)
                    && self.lanes(*element) == 0
                    && !matches!(self.class(*element), Class::Aggregate | Class::Other)
            }
            TypeKind::Array { .. } | TypeKind::Struct(_) => {
                kind.parts().all(|part| self.is_data(part))
            }
            TypeKind::Function(Signature { result, params, .. }) => {
                let can_pass = |&ty| {
                    self.is_data(ty) || matches!(ty, Type::TOKEN | Type::METADATA | Type::LABEL)
                };
                (self.is_data(*result) || matches!(*result, Type::VOID | Type::TOKEN))
                    && params.iter().all(can_pass)
            }
            _ => true,
        };
        require!(is_right, "{} is not a valid type", self.show(ty));
        Ok(())
    }

    fn constant(self, constant: &ConstData) -> Checked {
        let Module { types, constants, globals, .. } = self.module;
        let (ty, data) = (constant.ty, self.data(constant.ty));
        for &part in constant.kind.parts() {
            let is_assembly = matches!(constants[part].kind, ConstKind::InlineAsm(_));
            require!(!is_assembly, "inline assembly can only be called");
        }
        let is_right = match &constant.kind {
            ConstKind::Bits(_) => data.lanes == 0 && (1..=64).contains(&data.scalar_bits),
            ConstKind::WideBits(_) => data.lanes == 0 && data.scalar_bits > 64,
            ConstKind::Null | ConstKind::Undef | ConstKind::Poison => {
                self.is_data(ty) || ty == Type::TOKEN
            }
            ConstKind::Splat(lane) => data.lanes > 0 && constants[*lane].ty == data.scalar,
            ConstKind::Aggregate(members) => {
                let fits = |(index, &member): (usize, &Const)| {
                    types.member(ty, index as u64) == Some(constants[member].ty)
                };
                types.member_count(ty) == Some(members.len() as u64)
                    && members.iter().enumerate().all(fits)
            }
            ConstKind::Data(bytes) => match data.kind {
                TypeKind::Array { element, length } => {
                    let TypeData { lanes, scalar_bits, .. } = types[element];
                    matches!((lanes, scalar_bits), (0, 8 | 16 | 32 | 64))
                        && length.checked_mul(u64::from(scalar_bits / 8))
                            == Some(bytes.len() as u64)
                }
                _ => false,
            },
            ConstKind::Global(global) => {
                require!(
                    global.index() < globals.len(),
                    "a constant names a symbol that does not exist"
                );
                data.kind == TypeKind::Pointer(globals[*global].address_space)
            }
            ConstKind::BlockAddress { function, .. } => {
                let has_blocks = function.index() < globals.len()
                    && globals[*function].as_function().is_some_and(|function| function.is_defined);
                require!(has_blocks, "`blockaddress` must name a function that is defined");
                data.kind == TypeKind::Pointer(globals[*function].address_space)
            }
            ConstKind::InlineAsm(assembly) => {
                let is_fixed = types.signature(assembly.signature).is_some_and(|ty| !ty.variadic);
                require!(is_fixed, "inline assembly cannot take a variable number of arguments");
                matches!(data.kind, TypeKind::Pointer(_))
            }
            ConstKind::Metadata(_) => ty == Type::METADATA,
            ConstKind::Expr(expr) => {
                return self.expression(expr, ty).map_err(|fault| {
                    Fault::new(format_args!("in a constant expression, {}", fault.0))
                });
            }
        };
        require!(is_right, "a constant does not fit its type, {}", self.show(ty));
        Ok(())
    }

    fn expression(self, expr: &Expr, ty: Type) -> Checked {
        let of = |constant: Const| self.module.constants[constant].ty;
        match (expr.op, &expr.operands[..]) {
            (ExprOp::Binary(op), &[lhs, rhs]) => self.binary(op, of(lhs), of(rhs), ty),
            (ExprOp::FNeg, &[operand]) => self.negation(of(operand), ty),
            (ExprOp::Cast(op), &[operand]) => self.cast(op, of(operand), ty),
            (ExprOp::ICmp(_), &[lhs, rhs]) => self.int_comparison(of(lhs), of(rhs), ty),
            (ExprOp::FCmp(_), &[lhs, rhs]) => self.float_comparison(of(lhs), of(rhs), ty),
            (ExprOp::Select, &[condition, then, otherwise]) => {
                self.select(of(condition), of(then), of(otherwise), ty)
            }
            (ExprOp::Gep { source, .. }, &[base, ref indices @ ..]) => {
                let indices = indices.iter().map(|&index| Ok((index.into(), of(index))));
                self.gep(source, of(base), indices, ty)
            }
            (ExprOp::ExtractElement, &[vector, index]) => {
                self.extract_element(of(vector), of(index), ty)
            }
            (ExprOp::InsertElement, &[vector, element, index]) => {
                self.insert_element(of(vector), of(element), of(index), ty)
            }
            (ExprOp::ShuffleVector, &[first, second, mask]) => {
                self.shuffle(of(first), of(second), mask, ty)
            }
            (ExprOp::DsoLocalEquivalent | ExprOp::NoCfi, &[symbol]) => {
                require!(self.module.as_global(symbol).is_some(), "the operand must be a symbol");
                self.expect("the result", ty, of(symbol))
            }
            (ExprOp::PtrAuth, &[pointer, _, ..]) => {
                self.pointer("the operand", of(pointer))?;
                self.expect("the result", ty, of(pointer))
            }
            _ => refuse!("the number of operands is wrong"),
        }
    }

    /// The first symbol whose value holds a constant with this fault.
    fn symbol_with_fault(self, fault: &Fault) -> Option<Global> {
        let mut holders = EntitySet::new();
        for (constant, data) in self.module.constants.iter() {
            if data.kind.parts().iter().any(|&part| holders.contains(part))
                || self.constant(data).is_err_and(|own| own.0 == fault.0)
            {
                holders.insert(constant);
            }
        }
        let holds_fault =
            |data: &GlobalData| value_of(data).is_some_and(|value| holders.contains(value));
        self.module.globals.iter().find(|(_, data)| holds_fault(data)).map(|(global, _)| global)
    }

    fn global(self, global: &GlobalData) -> Checked {
        let Module { constants, comdats, types, .. } = self.module;
        let has_comdat = global.comdat.is_none_or(|comdat| (comdat.0 as usize) < comdats.len());
        require!(has_comdat, "the comdat does not exist");
        require!(
            global.is_defined()
                || matches!(global.linkage, Linkage::External | Linkage::ExternWeak),
            "a symbol with `{}` linkage must be defined",
            global.linkage.keyword()
        );
        require!(
            global.linkage != Linkage::ExternWeak || !global.is_defined(),
            "a symbol with `extern_weak` linkage cannot be defined"
        );
        if let Some(value) = value_of(global) {
            let is_assembly = matches!(constants[value].kind, ConstKind::InlineAsm(_));
            require!(!is_assembly, "inline assembly can only be called");
        }
        match global.kind {
            GlobalKind::Function(ref function) => self.function(global, function),
            GlobalKind::Variable(Variable { initializer: None, .. }) => self.expect_kind(
                self.is_data(global.ty),
                "the variable",
                global.ty,
                "ordinary data",
            ),
            GlobalKind::Variable(Variable { initializer: Some(initializer), .. }) => {
                self.sized("the variable", global.ty)?;
                self.expect("the initializer", constants[initializer].ty, global.ty)
            }
            GlobalKind::Alias(aliasee) => self.expect(
                "the aliasee",
                constants[aliasee].ty,
                types.pointer(global.address_space),
            ),
            GlobalKind::IFunc(resolver) => self.expect(
                "the resolver",
                constants[resolver].ty,
                types.pointer(global.address_space),
            ),
        }
    }

    fn function(self, global: &GlobalData, function: &Function) -> Checked {
        let Some(signature) = self.module.types.signature(global.ty) else {
            refuse!("a function needs a function type, not {}", self.show(global.ty));
        };
        if function.convention == Convention::SPIR_KERNEL {
            self.expect("a kernel's result", signature.result, Type::VOID)?;
            require!(!signature.variadic, "a kernel cannot take a variable number of arguments");
        }
        if global.name.starts_with(b"llvm.") {
            require!(!function.is_defined, "an intrinsic cannot be defined");
        } else {
            let takes_metadata =
                signature.params.iter().any(|&ty| matches!(ty, Type::METADATA | Type::LABEL));
            require!(!takes_metadata, "only an intrinsic can take metadata or a label");
        }
        self.pointee_attributes(global.attributes, signature.params.iter().copied())
    }

    /// Checks `byval` and its kin against the types of the parameters or arguments.
    #[inline]
    pub(super) fn pointee_attributes(
        self,
        list: AttrList,
        types: impl Iterator<Item = Type>,
    ) -> Checked {
        let attributes = &self.module.attributes;
        for (&set, ty) in attributes[list].params.iter().zip(types) {
            for attribute in &attributes[set].0 {
                if let Attribute::Type(kind, pointee) = *attribute {
                    self.pointee_attribute(kind, pointee, ty)?;
                }
            }
        }
        Ok(())
    }

    fn pointee_attribute(self, kind: AttrKind, pointee: Type, ty: Type) -> Checked {
        let name = kind.keyword();
        require!(
            self.class(ty) == Class::Pointer,
            "`{name}` applies to pointers, not to {}",
            self.show(ty)
        );
        require!(
            kind == AttrKind::ElementType || self.data(pointee).is_sized,
            "`{name}` needs a type that has a size, not {}",
            self.show(pointee)
        );
        Ok(())
    }
}

fn value_of(global: &GlobalData) -> Option<Const> {
    match global.kind {
        GlobalKind::Variable(ref variable) => variable.initializer,
        GlobalKind::Alias(value) | GlobalKind::IFunc(value) => Some(value),
        GlobalKind::Function(_) => None,
    }
}

/// Searches depth first from each aliasee, through expressions and other aliases.
fn alias_cycles(module: &Module) -> Result<(), Error> {
    enum Step {
        Enter(Const),
        Leave(Const),
    }
    let aliasee = |global: Global| match module.globals[global].kind {
        GlobalKind::Alias(aliasee) => Some(aliasee),
        _ => None,
    };
    let (mut entered, mut left, mut steps) = (EntitySet::new(), EntitySet::new(), Vec::new());
    for alias in module.globals.keys() {
        steps.extend(aliasee(alias).map(Step::Enter));
        while let Some(step) = steps.pop() {
            match step {
                Step::Leave(constant) => _ = left.insert(constant),
                Step::Enter(constant) if left.contains(constant) => {}
                Step::Enter(constant) if entered.insert(constant) => {
                    steps.push(Step::Leave(constant));
                    let parts = module.constants[constant].kind.parts().iter().copied();
                    steps.extend(
                        parts.chain(module.as_global(constant).and_then(aliasee)).map(Step::Enter),
                    );
                }
                Step::Enter(_) => {
                    let fault = Fault::new(format_args!("the alias leads into a cycle of aliases"));
                    return Err(fault.in_symbol(Some(alias)));
                }
            }
        }
    }
    Ok(())
}
