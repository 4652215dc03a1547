//! The math library of each environment: OpenCL.std or GLSL.std.450.

use spirel_ir::Intrinsic;
use spirel_spv::{GlslStd450, OpenClStd};

use super::Target;

#[derive(Clone, Copy)]
pub enum LibraryFunction {
    OpenCl(OpenClStd),
    Glsl(GlslStd450),
}

impl Target<'_> {
    pub fn library_name(&self) -> &'static [u8] {
        if self.is_shader { b"GLSL.std.450" } else { b"OpenCL.std" }
    }

    /// Whether the library has all of C's functions, with their special cases, and can rotate.
    #[inline]
    pub fn has_c_library(&self) -> bool {
        !self.is_shader
    }

    /// The library function that does just what an intrinsic does, on native types other than `i1`.
    /// It takes the arguments that have the type of the result, and none of the flags after them.
    #[inline]
    pub fn library_function(&self, intrinsic: Intrinsic) -> Option<LibraryFunction> {
        let (opencl, glsl) = functions(intrinsic)?;
        match self.is_shader {
            true => glsl.map(LibraryFunction::Glsl),
            false => Some(LibraryFunction::OpenCl(opencl)),
        }
    }
}

fn functions(intrinsic: Intrinsic) -> Option<(OpenClStd, Option<GlslStd450>)> {
    use {GlslStd450 as Glsl, Intrinsic::*, OpenClStd as Cl};
    Some(match intrinsic {
        Abs => (Cl::s_abs, Some(Glsl::SAbs)),
        SMax => (Cl::s_max, Some(Glsl::SMax)),
        SMin => (Cl::s_min, Some(Glsl::SMin)),
        UMax => (Cl::u_max, Some(Glsl::UMax)),
        UMin => (Cl::u_min, Some(Glsl::UMin)),
        Ctlz => (Cl::clz, None),
        Cttz => (Cl::ctz, None),
        CtPop => (Cl::popcount, None),
        SAddSat => (Cl::s_add_sat, None),
        UAddSat => (Cl::u_add_sat, None),
        SSubSat => (Cl::s_sub_sat, None),
        USubSat => (Cl::u_sub_sat, None),
        Sqrt => (Cl::sqrt, Some(Glsl::Sqrt)),
        Sin => (Cl::sin, Some(Glsl::Sin)),
        Cos => (Cl::cos, Some(Glsl::Cos)),
        Tan => (Cl::tan, Some(Glsl::Tan)),
        ASin => (Cl::asin, Some(Glsl::Asin)),
        ACos => (Cl::acos, Some(Glsl::Acos)),
        ATan => (Cl::atan, Some(Glsl::Atan)),
        ATan2 => (Cl::atan2, Some(Glsl::Atan2)),
        Sinh => (Cl::sinh, Some(Glsl::Sinh)),
        Cosh => (Cl::cosh, Some(Glsl::Cosh)),
        Tanh => (Cl::tanh, Some(Glsl::Tanh)),
        Exp => (Cl::exp, Some(Glsl::Exp)),
        Exp2 => (Cl::exp2, Some(Glsl::Exp2)),
        Exp10 => (Cl::exp10, None),
        Log => (Cl::log, Some(Glsl::Log)),
        Log2 => (Cl::log2, Some(Glsl::Log2)),
        Log10 => (Cl::log10, None),
        // GLSL's is undefined unless the base is positive, so is only for calls marked `afn`.
        Pow => (Cl::pow, Some(Glsl::Pow)),
        Fma => (Cl::fma, Some(Glsl::Fma)),
        // OpenCL's full profile defines `mad` as LLVM does `fmuladd`: correctly rounded, fused or not.
        FMulAdd => (Cl::mad, Some(Glsl::Fma)),
        FAbs => (Cl::fabs, Some(Glsl::FAbs)),
        CopySign => (Cl::copysign, None),
        MinNum => (Cl::fmin, Some(Glsl::NMin)),
        MaxNum => (Cl::fmax, Some(Glsl::NMax)),
        Floor => (Cl::floor, Some(Glsl::Floor)),
        Ceil => (Cl::ceil, Some(Glsl::Ceil)),
        Trunc => (Cl::trunc, Some(Glsl::Trunc)),
        Rint | NearbyInt | RoundEven => (Cl::rint, Some(Glsl::RoundEven)),
        // GLSL's may round a half either way.
        Round => (Cl::round, None),
        _ => return None,
    })
}
