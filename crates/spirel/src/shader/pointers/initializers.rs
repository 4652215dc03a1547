//! The initializers of variables that have become arrays of words.

use spirel_ir::*;

use super::encoding::address_in_constant;
use crate::fault::{Fault, Result};
use crate::limits::MAX_REBUILT_BYTES;
use crate::shader::evaluate::load_constant;

/// The bytes of `whole` as `ty`, which is an array of `word`. Padding is zero.
pub fn as_words(module: &Module, whole: Const, ty: Type, word: Type) -> Result<Const> {
    if module.is_undefined(whole) {
        return Ok(module.const_undef(ty));
    } else if module.is_zero(whole) {
        return Ok(module.const_zero(ty));
    } else if module.size_of(ty) > MAX_REBUILT_BYTES {
        return Err(Fault::limit("the initializer is too large for a shader"));
    }
    check_known(module, whole)?;
    let bits = |offset, ty| module.as_bits(load_constant(module, whole, offset, ty)?);
    let size = module.size_of(word);
    let word_at = |index: u64| {
        let bytes = (index * size..(index + 1) * size).rev();
        let from_bytes =
            || bytes.fold(0, |word, offset| word << 8 | bits(offset, Type::I8).unwrap_or(0));
        module.const_bits(word, bits(index * size, word).unwrap_or_else(from_bytes))
    };
    Ok(module.const_aggregate(ty, (0..module.size_of(ty) / size).map(word_at).collect::<Vec<_>>()))
}

/// Fails if some bits of `whole` are not known until the shader is linked or run.
fn check_known(module: &Module, whole: Const) -> Result<()> {
    let (mut pending, mut seen) = (vec![whole], foldhash::HashSet::default());
    while let Some(constant) = pending.pop() {
        let ConstData { ty, ref kind, .. } = module.constants[constant];
        match kind {
            ConstKind::Aggregate(_) | ConstKind::Splat(_) => {
                pending.extend(kind.parts().iter().filter(|&&part| seen.insert(part)));
            }
            _ if module.is_zero(constant) || module.is_undefined(constant) => {}
            _ if module.types[ty].class == Class::Pointer => return Err(address_in_constant()),
            ConstKind::Expr(_) => {
                let message =
                    "an initializer with an expression can be accessed only by its members";
                return Err(Fault::unsupported(message).help("store the value at run time"));
            }
            _ => {}
        }
    }
    Ok(())
}
