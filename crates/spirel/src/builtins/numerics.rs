//! The names with which DPC++ asks for arithmetic that LLVM IR has no form of.

use spirel_spv::{FPEncoding, Op, OpenClStd};

use super::Builtin;

/// An operation with a bound on its error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accurate {
    Instruction(Op),
    Library(OpenClStd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallConversion {
    pub from: Format,
    pub to: Format,
    pub clamps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Half,
    BFloat,
    /// A signed integer of this width.
    Int(u32),
    /// A float of this width.
    Encoded(u32, FPEncoding),
}

impl Format {
    fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "FP16" => Self::Half,
            "BF16" => Self::BFloat,
            "Int4" => Self::Int(4),
            "Int8" => Self::Int(8),
            "E4M3" => Self::Encoded(8, FPEncoding::Float8E4M3EXT),
            "E5M2" => Self::Encoded(8, FPEncoding::Float8E5M2EXT),
            "E2M1" => Self::Encoded(4, FPEncoding::Float4E2M1EXT),
            _ => return None,
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Int(bits) | Self::Encoded(bits, _) => bits,
        }
    }
}

/// `[Clamp]Convert<format>To<format><vendor>`, without its `__builtin_spirv_`.
pub(super) fn small_conversion(name: &str) -> Option<Builtin> {
    let name = name.strip_suffix("EXT").or_else(|| name.strip_suffix("INTEL"))?;
    let (name, clamps) = name.strip_prefix("Clamp").map_or((name, false), |name| (name, true));
    let (from, to) = name.strip_prefix("Convert")?.split_once("To")?;
    let (from, to) = (Format::from_name(from)?, Format::from_name(to)?);
    (from != to).then_some(Builtin::ConvertSmall(SmallConversion { from, to, clamps }))
}

/// `<operation>.<types>`, without its `llvm.fpbuiltin.`.
pub(super) fn accurate(name: &[u8]) -> Option<Builtin> {
    Some(Builtin::Accurate(match str::from_utf8(name).ok()?.split('.').next()? {
        "fadd" => Accurate::Instruction(Op::FAdd),
        "fsub" => Accurate::Instruction(Op::FSub),
        "fmul" => Accurate::Instruction(Op::FMul),
        "fdiv" => Accurate::Instruction(Op::FDiv),
        "frem" => Accurate::Instruction(Op::FRem),
        function => Accurate::Library(OpenClStd::from_name(function)?),
    }))
}
