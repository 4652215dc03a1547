//! The calls on cooperative matrices whose operands are more than their arguments.

use spirel_ir::{Op as IrOp, Type, TypeKind, Value};
use spirel_spv::{Capability, Op, words};

use super::Call;
use crate::builtins::mangling::Mangled;
use crate::fault::{Fault, Result};
use crate::lower::emitter::{Index, Operand, component};
use crate::lower::function::Lowering;
use crate::pointee::pointee;

/// Intel's layout for a matrix that is packed for its multiplier.
const PACKED_LAYOUT: u64 = 2;

/// For an instruction that moves a matrix through its first operand, which operand is the layout.
pub(super) fn layout_position(op: Op) -> Option<usize> {
    match op {
        Op::CooperativeMatrixLoadKHR => Some(1),
        Op::CooperativeMatrixStoreKHR => Some(2),
        Op::CooperativeMatrixLoadCheckedINTEL => Some(3),
        Op::CooperativeMatrixStoreCheckedINTEL | Op::CooperativeMatrixPrefetchINTEL => Some(4),
        _ => None,
    }
}

impl Lowering<'_, '_> {
    /// What the pointer of such an instruction points to, which is the unit of its stride.
    pub(super) fn matrix_unit(&self, call: Call) -> Type {
        let module = self.module;
        let mangled = Mangled::decode(&module.globals[call.function].name);
        let mut types = call.args.iter().map(|&arg| self.type_of(arg)).chain([call.ty]);
        (mangled.and_then(|mangled| mangled.params.first()?.pointee(module)))
            .or_else(|| types.find_map(|ty| component(module, ty)))
            .unwrap_or(Type::I8)
    }

    pub(super) fn require_packed_layout(&mut self, op: Op, call: Call) {
        let layout = layout_position(op).and_then(|position| call.args.get(position));
        if layout.is_some_and(|&layout| self.module.as_bits(layout) == Some(PACKED_LAYOUT)) {
            self.out.code.require(Capability::PackedCooperativeMatrixINTEL);
        }
    }

    /// The call takes a matrix, and the instruction its type. SYCL asks for a `size_t`.
    pub(super) fn matrix_length(&mut self, call: Call) -> Result<Operand> {
        let ty = self.out.type_id(self.type_of(call.arg(0)?))?;
        let length = self.out.op(Op::CooperativeMatrixLengthKHR, Type::I32, words![ty])?;
        match call.ty {
            Type::I32 => Ok(length),
            _ => self.out.op(Op::UConvert, call.ty, words![length.id]),
        }
    }

    /// `__spirv_AccessChain(pointer, indices...)`, which is how IR reaches an element of a matrix.
    pub(super) fn access_chain(&mut self, call: Call) -> Result<Operand> {
        let module = self.module;
        let base = self.operand(call.arg(0)?)?;
        let known = [self.declared_pointee(call, 0), pointee(module, base.ty)];
        let mut source = (known.into_iter().find(|&ty| ty != Type::I8))
            .or_else(|| self.allocated_type(call.args[0]))
            .ok_or_else(|| {
                Fault::unsupported("nothing tells what this access chain starts from")
            })?;
        // SYCL wraps each matrix in a struct, whose address is the same.
        if let TypeKind::Struct(fields) = &module.types[source].kind
            && let [only] = fields.members[..]
            && component(module, only).is_some()
        {
            source = only;
        }
        let mut path = vec![Index::Known(0)];
        for &index in &call.args[1..] {
            path.push(self.lane_index(index)?);
        }
        let element = self.out.chain(base, source, &path, false)?;
        self.out.cast_space(element, self.out.pointer_parts(call.ty)?.0)
    }

    fn allocated_type(&self, pointer: Value) -> Option<Type> {
        match self.body[self.uncast(pointer).as_inst()?].op {
            IrOp::Alloca { allocated, .. } => Some(allocated),
            _ => None,
        }
    }
}
