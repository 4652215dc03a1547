//! Typed pointers, and the images, samplers and other handles that they once stood for.
//!
//! A handle is no longer a pointer, so where old IR casts or compares one, it now goes through memory.

use spirel_ir::*;

/// `pointee addrspace(space)*` as the newest clang would write it.
pub(crate) fn typed_pointer(module: &Module, pointee: Type, space: u32) -> Type {
    let handle = match &module.types[pointee].kind {
        TypeKind::Opaque(name) => module.types.handle_named(name),
        _ => None,
    };
    handle.unwrap_or_else(|| module.types.pointer(space))
}

#[inline]
fn is_handle(module: &Module, ty: Type) -> bool {
    matches!(module.types[ty].kind, TypeKind::Target(_))
}

/// The operation for a cast instruction. Whatever else it needs is pushed onto `body` first.
#[inline]
pub(crate) fn cast(
    module: &Module,
    body: &mut Body,
    (op, flags): (CastOp, Flags),
    (from, operand): (Type, Value),
    to: Type,
) -> Op {
    use CastOp::{AddrSpaceCast, Bitcast, IntToPtr, PtrToInt};
    if !matches!(op, Bitcast | AddrSpaceCast | PtrToInt | IntToPtr) {
        return Op::Cast { op, flags, operand };
    }
    let is_pointer = |ty: Type| module.types[ty].class == Class::Pointer;
    match (is_handle(module, from), is_handle(module, to), op) {
        (true, true, _) => Op::Cast { op: Bitcast, flags, operand },
        (true, false, PtrToInt) => {
            Op::Cast { op, flags, operand: comparable(module, body, from, operand) }
        }
        (false, true, IntToPtr) => {
            let pointer = body.push(Op::Cast { op, flags, operand }, Type::PTR);
            reload(module, body, Type::PTR, pointer.into())
        }
        (true, false, _) if is_pointer(to) => reload(module, body, from, operand),
        (false, true, _) if is_pointer(from) => reload(module, body, from, operand),
        _ => Op::Cast { op, flags, operand },
    }
}

/// An operand for `icmp`: a handle as a pointer, and anything else as it is.
#[inline]
pub(crate) fn comparable(module: &Module, body: &mut Body, ty: Type, operand: Value) -> Value {
    if !is_handle(module, ty) {
        return operand;
    }
    let load = reload(module, body, ty, operand);
    body.push(load, Type::PTR).into()
}

/// Stores `value` in a new stack slot, and gives the load that reads it back as any type.
#[cold]
fn reload(module: &Module, body: &mut Body, ty: Type, value: Value) -> Op {
    let count = module.const_bits(Type::I32, 1).into();
    let slot = Op::Alloca { align: Align::UNSPECIFIED, allocated: ty, count };
    let pointer = body.push(slot, module.types.pointer(module.layout().alloca_space)).into();
    body.push(Op::Store { access: Access::default(), pointer, value }, Type::VOID);
    Op::Load { access: Access::default(), pointer }
}

/// A constant cast. Those between typed pointers vanish, and `CLK_NULL_EVENT` and its kin, which
/// are all ones, become the null handle.
pub(crate) fn const_cast(module: &Module, op: CastOp, operand: Const, to: Type) -> Const {
    let from = module.constants[operand].ty;
    let all_ones =
        module.as_int(operand) == Some(-1) || module.as_bits(operand) == Some(u32::MAX.into());
    if op == CastOp::Bitcast && from == to {
        operand
    } else if is_handle(module, to) && all_ones
        || (is_handle(module, from) || is_handle(module, to)) && module.is_zero(operand)
    {
        module.const_zero(to)
    } else {
        module.const_cast(op, operand, to)
    }
}
