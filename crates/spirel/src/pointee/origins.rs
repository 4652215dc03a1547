//! Fills in signatures from where their pointers come from.

use spirel_ir::{
    Body, CastOp, ConstKind, EntityRef, ExprOp, Global, Module, Op, Type, TypeKind, Value,
    ValueKind,
};

use super::{Pointers, Signatures, Wants, declared, pointee};

/// How many casts to look through.
const MAX_STEPS: usize = 4;

pub struct Origins<'a> {
    pub module: &'a Module,
    pub body: &'a Body,
    pub wants: &'a Wants,
}

impl Origins<'_> {
    /// Takes parameters from their uses, and the result from what is returned. Says whether a
    /// parameter is left without a guess.
    pub fn settle_own_signature(
        &self,
        signatures: &mut Signatures,
        pointers: &mut Pointers,
    ) -> bool {
        let function = self.body.function;
        let mut has_unknown = false;
        for param in self.body.params() {
            let ty = &mut signatures.of_mut(function)[param.index() + 1];
            if self.is_open(function, param.index(), *ty) {
                *ty = pointers.refine(*ty, self.wants.get(param));
                has_unknown |= self.is_plain_pointer(*ty);
            }
        }
        let result = signatures.of(function)[0];
        if self.is_plain_pointer(result) {
            let returned = self.body.blocks().rev().find_map(|block| {
                match self.body[self.body.terminator(block)].op {
                    Op::Ret { value } => value,
                    _ => None,
                }
            });
            let guess = returned.map_or(Type::I8, |value| self.pointee_of(value, signatures));
            signatures.of_mut(function)[0] = pointers.refine(result, guess);
        }
        has_unknown
    }

    /// Gives the unknown parameters of the functions called here the pointees of the arguments.
    pub fn settle_callees(
        &self,
        has_unknown: impl Fn(Global) -> bool,
        signatures: &mut Signatures,
        pointers: &mut Pointers,
    ) {
        for (_, data) in self.body.iter() {
            let Op::Call { callee, args, .. } = data.op else { continue };
            let Some(callee) = self.module.as_global(callee).filter(|&callee| has_unknown(callee))
            else {
                continue;
            };
            for (index, &arg) in self.body[args].iter().enumerate() {
                if let Some(&param) = signatures.of(callee).get(index + 1)
                    && self.is_open(callee, index, param)
                {
                    signatures.of_mut(callee)[index + 1] =
                        pointers.refine(param, self.pointee_of(arg, signatures));
                }
            }
        }
    }

    fn is_plain_pointer(&self, ty: Type) -> bool {
        matches!(self.module.types[ty].kind, TypeKind::Pointer(_))
    }

    fn is_open(&self, function: Global, index: usize, param: Type) -> bool {
        self.is_plain_pointer(param)
            && declared::from_attributes(self.module, function, index).is_none()
    }

    fn pointee_of(&self, mut pointer: Value, signatures: &Signatures) -> Type {
        let Self { module, body, wants } = *self;
        for _ in 0..MAX_STEPS {
            pointer = match pointer.kind() {
                ValueKind::Const(constant) => match &module.constants[constant].kind {
                    ConstKind::Expr(expr) if expr.op == ExprOp::Cast(CastOp::AddrSpaceCast) => {
                        expr.operands[0].into()
                    }
                    ConstKind::Global(global)
                        if module.globals[*global].as_variable().is_some() =>
                    {
                        return module.globals[*global].ty;
                    }
                    _ => break,
                },
                ValueKind::Inst(inst) => match body[inst].op {
                    Op::Cast { op: CastOp::AddrSpaceCast, operand, .. } => operand,
                    Op::Param => {
                        return pointee(module, signatures.of(body.function)[inst.index() + 1]);
                    }
                    Op::Alloca { allocated, .. } if !self.is_plain_pointer(allocated) => {
                        return allocated;
                    }
                    Op::Gep { source, indices, .. } if body[indices].len() > 1 => {
                        let member = |ty, &index| {
                            module.types.member(ty, module.as_bits(index).unwrap_or(0))
                        };
                        return body[indices][1..]
                            .iter()
                            .try_fold(source, member)
                            .unwrap_or(Type::I8);
                    }
                    _ => return wants.get(inst),
                },
            };
        }
        Type::I8
    }
}
