//! The "SPIR-V friendly" names: `__spirv_<Op>`, `__spirv_ocl_<function>` and `__spirv_BuiltIn<Name>`.

use spirel_spv::{BuiltIn, Op, OpenClStd};

use super::{Builtin, Instruction, Modifiers, Overload, Source};

/// `name` comes without its `__spirv_`.
pub(super) fn recognize(name: &str, overload: Overload) -> Option<Builtin> {
    if let Some(function) = name.strip_prefix("ocl_") {
        if let ("sqrt", Modifiers { rounding, .. }) = Modifiers::split_off(function) {
            return Some(Builtin::Library(OpenClStd::sqrt, rounding));
        }
        let function = function.split_once("_R").map_or(function, |(function, _)| function);
        return Some(Builtin::Library(OpenClStd::from_name(function)?, None));
    }
    if let Some(variable) = name.strip_prefix("BuiltIn") {
        return Some(Builtin::Variable(BuiltIn::from_name(variable)?, None));
    }
    // Suffixes that only keep overloads apart say nothing that the IR's types do not.
    let (stem, suffixes) = name.split_once('_').unwrap_or((name, ""));
    if let Some(lane) = ["x", "y", "z"].iter().position(|&lane| lane == suffixes) {
        return Some(Builtin::Variable(BuiltIn::from_name(stem)?, Some(lane as u32)));
    }
    let op = Op::from_name(stem)?;
    let is_unsigned = suffixes.starts_with("Ru") || op == Op::ImageWrite && overload.is_unsigned(2);
    let modifiers = Modifiers { is_unsigned, ..Modifiers::split_off(name).1 };
    Some(Builtin::Instruction(Instruction {
        op,
        operands: smallvec::smallvec![Source::Args(0)],
        modifiers,
    }))
}
