//! Recognizes the declarations that stand for SPIR-V instructions: the OpenCL C library, the
//! `__spirv_*` names that follow the grammar, and the `llvm.spv.*` intrinsics.
//!
//! A declaration is decoded once, into a [`Builtin`]. Most are rows of a table that say which
//! instruction to write and where its operands come from; `lower::builtins` does the writing.

mod atomics;
mod friendly;
mod groups;
mod library;
pub mod mangling;
mod motion;
mod numerics;
mod opencl;
mod overloads;
mod signature;
pub mod spv;

use std::ops::Range;

use smallvec::SmallVec;
use spirel_spv::{BuiltIn, FPRoundingMode, MemorySemantics, Op, OpenClStd, Scope};

pub use self::atomics::{Atomic, AtomicForm};
use self::mangling::{Mangled, Param, Scalar};
pub use self::motion::Motion;
pub use self::numerics::{Accurate, Format, SmallConversion};
pub use self::overloads::{indirect_integer, is_bfloat};
use self::spv::SpvIntrinsic;

#[derive(Clone, Debug, PartialEq)]
pub enum Builtin {
    Instruction(Instruction),
    Library(OpenClStd, Option<FPRoundingMode>),
    /// Reads a built-in variable, or the lane of it that is given here or by the argument.
    Variable(BuiltIn, Option<u32>),
    Convert {
        from_signed: bool,
        to_signed: bool,
        modifiers: Modifiers,
    },
    ConvertSmall(SmallConversion),
    Accurate(Accurate),
    Motion(Motion),
    /// `any` or `all` of the sign bits.
    SignTest(Op),
    Atomic(Atomic),
    /// Takes fence flags, and perhaps a scope.
    Barrier {
        op: Op,
        execution: Scope,
        order: MemorySemantics,
    },
    /// Takes fence flags, and an order and a scope unless the order is given here.
    Fence(Option<MemorySemantics>),
    GetFence,
    ReadImage {
        is_unsigned: bool,
    },
    WriteImage {
        is_unsigned: bool,
    },
    QueryImage(ImageQuery),
    Sampler,
    NdRange {
        dimensions: u32,
    },
    Enqueue {
        has_events: bool,
        has_local_sizes: bool,
    },
    /// Asks about the kernel of a block.
    QueryKernel(Op),
    Spv(SpvIntrinsic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageQuery {
    Extent(u32),
    Dimensions,
    Layers,
    DataType,
    ChannelOrder,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub op: Op,
    pub operands: SmallVec<[Source; 4]>,
    pub modifiers: Modifiers,
}

/// Where an operand comes from. The grammar says whether it is written as an id or as a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Number(u32),
    /// A number of the type `size_t`.
    Size(u32),
    Arg(usize),
    /// The arguments from this one on.
    Args(usize),
    /// The same, as one vector if there are several.
    Vector(usize),
}

impl Source {
    /// Which of a call's `count` arguments it takes. Those may be more than the call has.
    pub fn arguments(self, count: usize) -> Range<usize> {
        match self {
            Self::Number(_) | Self::Size(_) => 0..0,
            Self::Arg(index) => index..index + 1,
            Self::Args(first) => first..count.max(first),
            Self::Vector(first) => first..count.max(first + 1),
        }
    }
}

/// What the suffixes of a name add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub saturates: bool,
    pub rounding: Option<FPRoundingMode>,
    /// Whether the texels of an image are unsigned.
    pub is_unsigned: bool,
}

impl Modifiers {
    /// Takes `_sat` and `_rte` and its kin off the end of a name.
    fn split_off(mut name: &str) -> (&str, Self) {
        let mut modifiers = Self::default();
        while let Some((stem, suffix)) = name.rsplit_once('_') {
            match suffix {
                "sat" => modifiers.saturates = true,
                "rte" => modifiers.rounding = Some(FPRoundingMode::RTE),
                "rtz" => modifiers.rounding = Some(FPRoundingMode::RTZ),
                "rtp" => modifiers.rounding = Some(FPRoundingMode::RTP),
                "rtn" => modifiers.rounding = Some(FPRoundingMode::RTN),
                _ => break,
            }
            name = stem;
        }
        (name, modifiers)
    }
}

impl Builtin {
    pub fn recognize(symbol: &[u8]) -> Option<Self> {
        const CONVERSION: &str = "__builtin_spirv_";
        if let Some(name) = symbol.strip_prefix(b"llvm.fpbuiltin.") {
            return numerics::accurate(name);
        } else if symbol.starts_with(b"llvm.") {
            return SpvIntrinsic::recognize(symbol).map(Self::Spv);
        }
        let (name, params) = match Mangled::decode(symbol) {
            Some(Mangled { name, params }) => (name, Some(params)),
            // LLVM keeps overloads apart with a suffix such as `.1`.
            None => (str::from_utf8(symbol).ok()?.split('.').next()?, None),
        };
        let overload = Overload(params.as_deref().unwrap_or_default());
        match name.strip_prefix("__spirv_") {
            Some(name) => friendly::recognize(name, overload),
            None if name.starts_with(CONVERSION) => {
                numerics::small_conversion(&name[CONVERSION.len()..])
            }
            None if name == "printf" => Some(Self::Library(OpenClStd::printf, None)),
            None if name == "__hlsl_wave_get_lane_index" => {
                Some(Self::Variable(BuiltIn::SubgroupLocalInvocationId, None))
            }
            None if params.is_some() => opencl::recognize(name, overload),
            None => opencl::recognize_runtime_call(name),
        }
    }

    pub fn is_atomic(&self) -> bool {
        match self {
            Self::Instruction(instruction) => is_atomic(instruction.op),
            other => matches!(other, Self::Atomic(_)),
        }
    }

    /// The rest depend on OpenCL's library, memory model or images.
    pub fn suits_shaders(&self) -> bool {
        matches!(self, Self::Spv(_) | Self::Instruction(_) | Self::Variable(..))
    }

    fn instruction(op: Op, operands: &[Source]) -> Self {
        Self::Instruction(Instruction {
            op,
            operands: operands.into(),
            modifiers: Modifiers::default(),
        })
    }

    /// An instruction whose operands are the arguments.
    fn plain(op: Op) -> Self {
        Self::instruction(op, &[Source::Args(0)])
    }

    /// The same after a scope.
    fn scoped(op: Op, scope: Scope) -> Self {
        Self::instruction(op, &[Source::Number(scope.0), Source::Args(0)])
    }
}

pub fn is_atomic(op: Op) -> bool {
    op.name().is_some_and(|name| name.starts_with("Atomic"))
}

/// The parameters that a mangled name tells.
#[derive(Clone, Copy)]
struct Overload<'a>(&'a [Param<'a>]);

impl Overload<'_> {
    /// Picks by the scalar of one parameter, or of its pointee.
    fn choose<T>(self, index: usize, [signed, unsigned, float]: [T; 3]) -> Option<T> {
        match self.0.get(index)?.scalar {
            Scalar::Signed(_) => Some(signed),
            Scalar::Unsigned(_) => Some(unsigned),
            Scalar::Float(_) | Scalar::BFloat => Some(float),
            _ => None,
        }
    }

    fn is_unsigned(self, index: usize) -> bool {
        self.choose(index, [false, true, false]) == Some(true)
    }
}

/// The built-in that a variable such as `__spirv_BuiltInWorkgroupId` stands for.
pub fn variable(symbol: &[u8]) -> Option<BuiltIn> {
    BuiltIn::from_name(str::from_utf8(symbol.strip_prefix(b"__spirv_BuiltIn")?).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recognize(symbol: &str) -> Option<Builtin> {
        Builtin::recognize(symbol.as_bytes())
    }

    #[test]
    fn the_mangling_picks_the_overload() {
        for (symbol, function) in [
            ("_Z3maxii", OpenClStd::s_max),
            ("_Z3maxDv4_jS_", OpenClStd::u_max),
            ("_Z3maxff", OpenClStd::fmax_common),
            ("_Z21__spirv_ocl_s_add_satii", OpenClStd::s_add_sat),
        ] {
            assert_eq!(recognize(symbol), Some(Builtin::Library(function, None)));
        }
    }

    #[test]
    fn a_users_own_function_is_no_builtin() {
        for symbol in [
            "sin",
            "_Z4stepii",
            "_Z6rotateDv2_ff",
            "_Z6lengthPf",
            "_Z3maxiii",
            "_Z3maxP4Node",
            "_Z13convert_colorf",
            "_ZN2my3sinEf",
            "__spirv_Nonsense",
        ] {
            assert_eq!(recognize(symbol), None, "{symbol}");
        }
    }
}
