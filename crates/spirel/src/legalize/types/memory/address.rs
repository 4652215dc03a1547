//! Computes in bytes the addresses that a `getelementptr` finds by type.

use spirel_ir::*;

/// The steps keep their order, since `inbounds` speaks of every address along the way.
pub fn in_bytes(
    builder: &mut Builder,
    flags: Flags,
    source: Type,
    base: Value,
    indices: &[Value],
    ty: Type,
) -> Value {
    let module = builder.module;
    let offset_type = builder.offset_type(base);
    let advance = |builder: &mut Builder, base: Value, source: Type, index: Value| {
        let ty = module.gep_type(builder.type_of(base), [builder.type_of(index)]);
        let indices = builder.body.add_values([index]);
        builder.push(Op::Gep { flags, source, base, indices }, ty)
    };
    let (mut address, mut pending) = (base, 0u64);
    for step in steps(module, source, indices) {
        match step {
            Step::Bytes(bytes) => pending = pending.wrapping_add(bytes),
            Step::Scaled { index, stride } => {
                if pending != 0 {
                    let bytes = builder.int(offset_type, std::mem::take(&mut pending) as i64);
                    address = advance(builder, address, Type::I8, bytes);
                }
                let element =
                    if stride == 1 { Type::I8 } else { module.types.array(Type::I8, stride) };
                address = advance(builder, address, element, index);
            }
        }
    }
    // A constant index may have been all that made the result a vector.
    if pending != 0 || builder.type_of(address) != ty {
        let bytes = builder.int(module.types.shaped_like(ty, offset_type), pending as i64);
        address = advance(builder, address, Type::I8, bytes);
    }
    address
}
