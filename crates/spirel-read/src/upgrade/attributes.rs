//! Attributes that newer ones have replaced.

use spirel_ir::limits::{MAX_FUNCTION_ATTRIBUTES, MAX_VALUE_ATTRIBUTES};
use spirel_ir::syntax::MEMORY_EVERYWHERE;
use spirel_ir::{AttrKind, Attribute};

const READ: u64 = MEMORY_EVERYWHERE;
const WRITE: u64 = 2 * MEMORY_EVERYWHERE;
const EVERYWHERE: u64 = READ | WRITE;
const ARGUMENTS: u64 = 0b11;
const INACCESSIBLE: u64 = 0b1100;

/// A `memory` attribute in any release's encoding, in that of the newest, less the version in its top byte.
pub(crate) fn memory(encoded: u64) -> u64 {
    match encoded >> 56 {
        // The third and last location was all other memory.
        0 => {
            let (named, elsewhere) =
                (ARGUMENTS | INACCESSIBLE, (encoded >> 4 & 0b11) * MEMORY_EVERYWHERE);
            encoded & named | elsewhere & !named
        }
        _ => encoded & EVERYWHERE,
    }
}

/// Upgrades one set, which is a function's or a call's own if `of_function`. `retired` has the
/// keywords in it that are no [`AttrKind`], such as `nocapture`; unknown ones are passed over.
pub(crate) fn attributes(set: &mut Vec<Attribute>, retired: &[&str], of_function: bool) {
    let mut effects = EVERYWHERE;
    for &keyword in retired {
        match keyword {
            "nocapture" => set.push(Attribute::Int(AttrKind::Captures, 0)),
            "argmemonly" => effects &= ARGUMENTS,
            "inaccessiblememonly" => effects &= INACCESSIBLE,
            "inaccessiblemem_or_argmemonly" => effects &= ARGUMENTS | INACCESSIBLE,
            _ => {}
        }
    }
    if !of_function {
        return;
    }
    let (mut denormals, mut float_denormals) = (None, None);
    set.retain_mut(|attribute| {
        match attribute {
            Attribute::Flag(AttrKind::ReadNone) => effects = 0,
            Attribute::Flag(AttrKind::ReadOnly) => effects &= READ,
            Attribute::Flag(AttrKind::WriteOnly) => effects &= WRITE,
            Attribute::String { key, value } => match &key[..] {
                b"denormal-fp-math" => denormals = denormal_modes(value),
                b"denormal-fp-math-f32" => float_denormals = denormal_modes(value),
                b"uniform-work-group-size" => return std::mem::take(value) != "false",
                _ => return true,
            },
            _ => return true,
        }
        false
    });
    if effects != EVERYWHERE {
        set.push(Attribute::Int(AttrKind::Memory, effects));
    }
    let denormals = denormals.unwrap_or(0);
    let environment = denormals | float_denormals.unwrap_or(denormals) << 4;
    if environment != 0 {
        set.push(Attribute::Int(AttrKind::DenormalFpEnv, environment));
    }
}

/// The message for a set that is past its limit.
pub(crate) fn too_many_attributes(set: &[Attribute], of_function: bool) -> Option<String> {
    let (owner, limit) = match of_function {
        true => ("a function or a call", MAX_FUNCTION_ATTRIBUTES),
        false => ("a value", MAX_VALUE_ATTRIBUTES),
    };
    (set.len() > limit).then(|| format!("{owner} has more than {limit} attributes"))
}

/// `"output,input"`, or one mode for both, as two bits each.
fn denormal_modes(text: &[u8]) -> Option<u64> {
    const MODES: [&[u8]; 4] = [b"ieee", b"preserve-sign", b"positive-zero", b"dynamic"];
    let mut modes =
        text.split(|&byte| byte == b',').map(|word| MODES.iter().position(|&mode| mode == word));
    let output = modes.next()??;
    let input = modes.next().unwrap_or(Some(output))?;
    Some((output | input << 2) as u64)
}
