//! The OpenCL C functions that the OpenCL.std instruction set has, and the conversions.

use spirel_spv::OpenClStd;

use super::{Builtin, Modifiers, Overload};

/// Takes the lane count off a name such as `vload_half8`.
fn split_lanes(name: &str) -> (&str, bool) {
    let stem = ["16", "8", "4", "3", "2"].iter().find_map(|lanes| name.strip_suffix(lanes));
    (stem.unwrap_or(name), stem.is_some())
}

pub(super) fn function(name: &str, overload: Overload) -> Option<Builtin> {
    use OpenClStd as Cl;
    let integer = |signed, unsigned| overload.choose(0, [Some(signed), Some(unsigned), None])?;
    let function = match name {
        "abs" => integer(Cl::s_abs, Cl::u_abs),
        "abs_diff" => integer(Cl::s_abs_diff, Cl::u_abs_diff),
        "add_sat" => integer(Cl::s_add_sat, Cl::u_add_sat),
        "sub_sat" => integer(Cl::s_sub_sat, Cl::u_sub_sat),
        "hadd" => integer(Cl::s_hadd, Cl::u_hadd),
        "rhadd" => integer(Cl::s_rhadd, Cl::u_rhadd),
        "mul_hi" => integer(Cl::s_mul_hi, Cl::u_mul_hi),
        "mad_hi" => integer(Cl::s_mad_hi, Cl::u_mad_hi),
        "mad_sat" => integer(Cl::s_mad_sat, Cl::u_mad_sat),
        "mul24" => integer(Cl::s_mul24, Cl::u_mul24),
        "mad24" => integer(Cl::s_mad24, Cl::u_mad24),
        "upsample" => integer(Cl::s_upsample, Cl::u_upsample),
        "min" => overload.choose(0, [Cl::s_min, Cl::u_min, Cl::fmin_common]),
        "max" => overload.choose(0, [Cl::s_max, Cl::u_max, Cl::fmax_common]),
        "clamp" => overload.choose(0, [Cl::s_clamp, Cl::u_clamp, Cl::fclamp]),
        "nan" | "clz" | "ctz" | "popcount" | "rotate" => {
            Cl::from_name(name).and_then(|function| integer(function, function))
        }
        "select" | "bitselect" | "shuffle" | "shuffle2" | "prefetch" => {
            overload.choose(0, [(); 3]).and(Cl::from_name(name))
        }
        _ => overload.choose(0, [None, None, Cl::from_name(name)])?,
    }?;
    // Any other overload is the user's own.
    let takes_value = overload.0[0].indirections == u32::from(function == Cl::prefetch);
    (takes_value && overload.0.len() == function.operands().len())
        .then_some(Builtin::Library(function, None))
}

pub(super) fn vector_access(name: &str) -> Option<Builtin> {
    let (name, Modifiers { rounding, .. }) = Modifiers::split_off(name);
    let (stem, is_vector) = split_lanes(name);
    let function = match (stem, is_vector, rounding.is_some()) {
        ("vload", true, false) => OpenClStd::vloadn,
        ("vload_half" | "vloada_half", false, false) => OpenClStd::vload_half,
        ("vload_half", true, false) => OpenClStd::vload_halfn,
        ("vloada_half", true, false) => OpenClStd::vloada_halfn,
        ("vstore", true, false) => OpenClStd::vstoren,
        ("vstore_half" | "vstorea_half", false, false) => OpenClStd::vstore_half,
        ("vstore_half" | "vstorea_half", false, true) => OpenClStd::vstore_half_r,
        ("vstore_half", true, false) => OpenClStd::vstore_halfn,
        ("vstore_half", true, true) => OpenClStd::vstore_halfn_r,
        ("vstorea_half", true, false) => OpenClStd::vstorea_halfn,
        ("vstorea_half", true, true) => OpenClStd::vstorea_halfn_r,
        _ => return None,
    };
    Some(Builtin::Library(function, rounding))
}

/// `convert_<type>[_sat][_<rounding>]`
pub(super) fn conversion(name: &str, overload: Overload) -> Option<Builtin> {
    let (ty, modifiers) = Modifiers::split_off(name.strip_prefix("convert_")?);
    let to_signed = match split_lanes(ty).0 {
        "char" | "short" | "int" | "long" | "half" | "float" | "double" => true,
        "uchar" | "ushort" | "uint" | "ulong" => false,
        _ => return None,
    };
    Some(Builtin::Convert {
        from_signed: overload.choose(0, [true, false, true])?,
        to_signed,
        modifiers,
    })
}
