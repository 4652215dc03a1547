//! What a driver may do to floating-point arithmetic: the fast-math flags of an instruction, and
//! the default of a kernel.

use spirel_ir::{Flags, Type};
use spirel_spv::{ExecutionMode, Extension, FPFastMathMode as Mode, Version, Word, words};

use crate::fault::Result;
use crate::lower::emitter::{Emitter, Words};
use crate::lower::modes::Modes;
use crate::target::Target;

/// The types that a kernel states a default for.
pub const FLOATS: [Type; 3] = [Type::HALF, Type::FLOAT, Type::DOUBLE];

const CORE: [(Flags, Mode); 4] = [
    (Flags::NNAN, Mode::NotNaN),
    (Flags::NINF, Mode::NotInf),
    (Flags::NSZ, Mode::NSZ),
    (Flags::ARCP, Mode::AllowRecip),
];
const EXTENDED: [(Flags, Mode); 2] =
    [(Flags::CONTRACT, Mode::AllowContract), (Flags::REASSOC, Mode::AllowReassoc)];

/// `since` is the first version whose core allows the decoration on the instruction.
pub fn fast_math_mode(target: &Target, flags: Flags, since: Version) -> Mode {
    let has_controls = target.has(Extension::KHR_float_controls2);
    if target.is_shader || !has_controls && target.min_version < since {
        return Mode::None;
    }
    let has_extended = has_controls || target.has(Extension::INTEL_fp_fast_math_mode);
    let everything = (Flags::FAST, if has_controls { Mode::AllowTransform } else { Mode::Fast });
    let known = CORE.iter().chain(if has_extended { &EXTENDED[..] } else { &[] });
    let allowed = known.chain([&everything]).filter(|(needed, _)| flags.contains(*needed));
    allowed.fold(Mode::None, |all, &(_, mode)| all | mode)
}

/// With SPV_KHR_float_controls2, a default that allows nothing takes the place of the modes that it
/// deprecates. Each instruction's own flags then say what it allows. A module without floats has no
/// type to state a default for, and keeps them for what it imports.
pub fn replace_deprecated(out: &mut Emitter, modes: &mut Modes) -> Result<()> {
    let deprecated: [Word; 2] =
        words![ExecutionMode::ContractionOff, ExecutionMode::SignedZeroInfNanPreserve];
    let is_deprecated = |mode: &Words| deprecated.contains(&mode[0]);
    if !out.target.has(Extension::KHR_float_controls2) || !modes.iter().any(is_deprecated) {
        return Ok(());
    }
    for ty in FLOATS {
        if out.has_written_type(ty) {
            modes.retain(|mode| !is_deprecated(mode));
            let (ty, none) = (out.type_id(ty)?, out.word(Mode::None.0)?);
            modes.push(Words::from_slice(&words![ExecutionMode::FPFastMathDefault, ty, none]));
        }
    }
    Ok(())
}
