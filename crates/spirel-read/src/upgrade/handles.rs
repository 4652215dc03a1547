//! Typed pointers, and the images, samplers and other handles that they once stood for.
//!
//! A handle is no longer a pointer, so where old IR casts or compares one, it now goes through memory.

use spirel_ir::*;

/// `pointee addrspace(space)*` as the newest clang would write it.
pub(crate) fn typed_pointer(module: &Module, pointee: Type, space: u32) -> Type {
    let handle = match &module.types[pointee].kind {
        TypeKind::Opaque(name) => str::from_utf8(name).ok().and_then(|name| handle(module, name)),
        _ => None,
    };
    match handle {
        Some(handle) => module.types.intern(TypeKind::Target(Box::new(handle))),
        None => module.types.pointer(space),
    }
}

fn handle(module: &Module, mut name: &str) -> Option<TargetType> {
    // Linking renames a struct whose name is taken, as in `opencl.event_t.3`.
    while let Some((stem, _)) = name.rsplit_once('.').filter(|(_, end)| end.parse::<u32>().is_ok())
    {
        name = stem;
    }
    match name.split_once('.')? {
        ("opencl", name) => opencl_handle(name.strip_suffix("_t")?),
        ("spirv", name) => spirv_handle(module, name),
        _ => None,
    }
}

fn target(name: &str, types: &[Type], integers: &[u32]) -> TargetType {
    TargetType {
        name: format!("spirv.{name}").into(),
        types: types.into(),
        integers: integers.into(),
    }
}

fn opencl_handle(name: &str) -> Option<TargetType> {
    let (name, access) = match name.rsplit_once('_') {
        Some((name, "ro")) => (name, 0),
        Some((name, "wo")) => (name, 1),
        Some((name, "rw")) => (name, 2),
        _ => (name, 0),
    };
    if let Some(shape) = name.strip_prefix("image") {
        let has = |word: &str| u32::from(shape.split('_').any(|part| part == word));
        let dimension = match shape.split('_').next()? {
            "1d" if has("buffer") == 1 => 5,
            "1d" => 0,
            "2d" => 1,
            "3d" => 2,
            _ => return None,
        };
        let integers = [dimension, has("depth"), has("array"), has("msaa"), 0, 0, access];
        return Some(target("Image", &[Type::VOID], &integers));
    }
    if let Some(words) = name.strip_prefix("intel_sub_group_avc_") {
        let capitalize = |word: &str| {
            word.split_at_checked(1).map(|(first, rest)| first.to_ascii_uppercase() + rest)
        };
        let words: String = words.split('_').map(capitalize).collect::<Option<_>>()?;
        return Some(target(&format!("Avc{words}INTEL"), &[], &[]));
    }
    let name = match name {
        "pipe" => return Some(target("Pipe", &[], &[access])),
        "sampler" => "Sampler",
        "event" => "Event",
        "clk_event" => "DeviceEvent",
        "queue" => "Queue",
        "reserve_id" => "ReserveId",
        _ => return None,
    };
    Some(target(name, &[], &[]))
}

/// `Image._void_1_0_0_0_0_0_0` and the like: the parameters follow the name.
fn spirv_handle(module: &Module, name: &str) -> Option<TargetType> {
    let (name, parameters) = name.split_once("._").unwrap_or((name, ""));
    let (mut types, mut integers) = (Vec::new(), Vec::new());
    for parameter in parameters.split_terminator('_') {
        match parameter.parse() {
            Ok(integer) => integers.push(integer),
            Err(_) => types.push(match parameter {
                "void" => Type::VOID,
                "char" | "uchar" => Type::I8,
                "short" | "ushort" => Type::I16,
                "int" | "uint" => Type::I32,
                "long" | "ulong" => Type::I64,
                "half" => Type::HALF,
                "float" => Type::FLOAT,
                "double" => Type::DOUBLE,
                "bfloat16" => module.types.intern(TypeKind::Float(FloatKind::BFloat)),
                _ => return None,
            }),
        }
    }
    Some(target(name, &types, &integers))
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
