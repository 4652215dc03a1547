//! What the uses of each pointer want it to point to, from one backward walk over a body.

use spirel_ir::{
    Body, CastOp, Class, EntityRef, Inst, Intrinsic, Module, Op, Type, TypeKind, Value,
};

use super::{Pointers, Signatures, pointee};

/// The wanted pointee of each instruction of a body.
#[derive(Clone, Default)]
pub struct Wants(Vec<Type>);

impl Wants {
    #[inline]
    pub fn get(&self, inst: Inst) -> Type {
        self.0[inst.index()]
    }

    pub(super) fn none(body: &Body) -> Self {
        Self(vec![Type::I8; body.inst_count()])
    }

    pub(super) fn of(
        module: &Module,
        body: &Body,
        signatures: &Signatures,
        pointers: &mut Pointers,
    ) -> Self {
        let mut walk = Walk { module, body, wants: Self::none(body) };
        for (inst, data) in body.iter().rev() {
            let wanted = walk.wants.get(inst);
            match data.op {
                Op::Load { pointer, .. } => walk.want(pointer, pointers.refine(data.ty, wanted)),
                Op::Store { pointer, value, .. } => walk.store(pointer, value),
                Op::AtomicRmw { pointer, .. } => walk.want(pointer, data.ty),
                Op::CmpXchg { pointer, values, .. } => {
                    walk.want(pointer, body.type_of(module, body[values][0]))
                }
                Op::Gep { source, base, indices, .. } => {
                    walk.gep(source, base, &body[indices], wanted)
                }
                Op::Call { callee, args, .. } => {
                    let signature =
                        module.as_global(callee).map_or(&[][..], |callee| signatures.of(callee));
                    for (&arg, &param) in body[args].iter().zip(signature.iter().skip(1)) {
                        walk.want(arg, pointee(module, param));
                    }
                }
                _ if wanted == Type::I8 => {}
                Op::Cast { op: CastOp::AddrSpaceCast | CastOp::Bitcast, operand, .. }
                | Op::Freeze { operand } => {
                    walk.want(operand, wanted);
                }
                Op::Intrinsic { intrinsic: Intrinsic::PtrAnnotation, args, .. } => {
                    walk.want(body[args][0], wanted)
                }
                Op::Select { then, otherwise, .. } => {
                    [then, otherwise].into_iter().for_each(|arm| walk.want(arm, wanted))
                }
                Op::Phi { values, .. } => {
                    body[values].iter().for_each(|&value| walk.want(value, wanted))
                }
                _ => {}
            }
        }
        walk.wants
    }
}

/// The size of `i8` or `[N x i8]`: a `getelementptr` over one tells a stride, but not a type.
#[inline]
pub fn byte_stride(module: &Module, source: Type) -> Option<u64> {
    match module.types[source].kind {
        TypeKind::Int(8) => Some(1),
        TypeKind::Array { element: Type::I8, length } => Some(length),
        _ => None,
    }
}

struct Walk<'a> {
    module: &'a Module,
    body: &'a Body,
    wants: Wants,
}

impl Walk<'_> {
    /// The earliest use wins, unless a later one tells more.
    #[inline(always)]
    fn want(&mut self, pointer: Value, wanted: Type) {
        let Some(inst) = pointer.as_inst() else { return };
        let known = self.wants.get(inst);
        if wanted != known && (known == Type::I8 || self.detail(wanted) >= self.detail(known)) {
            self.wants.0[inst.index()] = wanted;
        }
    }

    fn detail(&self, pointee: Type) -> u8 {
        match self.module.types[pointee].kind {
            TypeKind::Int(8) => 0,
            TypeKind::TypedPointer { .. } => 2,
            TypeKind::Array { .. } | TypeKind::Struct(_) => 3,
            _ => 1,
        }
    }

    #[inline]
    fn store(&mut self, pointer: Value, value: Value) {
        let ty = self.body.type_of(self.module, value);
        if let Some(slot) = pointer.as_inst()
            && self.module.types[ty].class == Class::Pointer
        {
            self.want(value, pointee(self.module, self.wants.get(slot)));
        }
        self.want(pointer, ty);
    }

    #[inline]
    fn gep(&mut self, source: Type, base: Value, indices: &[Value], wanted: Type) {
        let (Some(stride), &[index]) = (byte_stride(self.module, source), indices) else {
            return self.want(base, source);
        };
        // The base can be an array of what the result points to, if the step keeps to its elements.
        if wanted != Type::I8 && base.as_inst().is_some_and(|base| self.wants.get(base) == Type::I8)
        {
            let size = self.module.size_of(wanted);
            let fits = match self.module.as_int(index) {
                Some(steps) => {
                    steps.unsigned_abs().wrapping_mul(stride).checked_rem(size) == Some(0)
                }
                None => stride == size,
            };
            if fits {
                self.want(base, wanted);
            }
        }
    }
}
