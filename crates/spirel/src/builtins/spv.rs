//! The `llvm.spv.*` intrinsics that front ends emit, as a table.
//!
//! The legalizer checks each one's [`signature`], and rewrites the overloads that the target lacks.
//! `lower::shader` writes the rest.

mod signature;

use spirel_spv::{BuiltIn, GlslStd450 as Glsl, GroupOperation, ImageOperands, MemorySemantics};
use spirel_spv::{Op, OpenClStd as Cl, Scope};

use self::SpvIntrinsic::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpvIntrinsic {
    /// Reads a built-in variable.
    Variable(BuiltIn),
    /// Reads the lane that the argument gives.
    Coordinate(BuiltIn),
    /// A function of Vulkan's library, and its equal in OpenCL's.
    Math(Glsl, Option<Cl>),
    /// Is always written in terms of other operations.
    Derived(Derived),
    Classify(Op),
    /// Whether all lanes, or any, are other than zero.
    Quantify(Op),
    Dot,
    /// Adds the dot product of two words of four bytes to the first argument.
    PackedDot(Op),
    Derivative(Op),
    Discard,
    Abort,
    Barrier {
        scope: Scope,
        storage: MemorySemantics,
        waits: bool,
    },
    Wave(Wave),
    Image(ImageAccess),
    Resource(Resource),
    CastFromGeneric,
    SpecConstant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Derived {
    Saturate,
    Sign,
    IntegerDot,
    IsFinite,
    IsNormal,
    AtomicAdd,
    AtomicOr,
}

/// What the invocations of a subgroup do together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// One instruction, whose operands are the scope and the arguments.
    Plain(Op),
    /// The instructions for integers, and for floats if they have one.
    Combine(GroupOperation, Op, Option<Op>),
    /// Counts the invocations whose argument is true.
    Count(GroupOperation),
    QuadSwap(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageAccess {
    /// `(image, coordinate)`
    Load,
    /// `(image, coordinate, level or sample, offset)`
    LoadLevel,
    /// `(image, coordinate, texel)`
    Store,
    /// `(image, sampler, coordinate, ...)`, where each further argument is an operand of the
    /// instruction or else the image operand that is listed.
    Sample(Op, &'static [ImageOperands]),
    /// `(image, sampler, coordinate)` gives this lane of the level of detail.
    Level(u32),
    /// The extents, followed by the answer to this query.
    Size(Option<Op>),
}

/// What makes a resource's handle, or reaches its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    FromBinding,
    FromImplicitBinding,
    CounterFromBinding,
    CounterFromImplicitBinding,
    UpdateCounter,
    Pointer,
    BasePointer,
    PushConstantPointer,
    NonUniformIndex,
}

const BIAS: ImageOperands = ImageOperands::Bias;
const LEVEL: ImageOperands = ImageOperands::Lod;
const GRADIENT: ImageOperands = ImageOperands::Grad;
const OFFSET: ImageOperands = ImageOperands::ConstOffset;
const CLAMP: ImageOperands = ImageOperands::MinLod;

const GROUP_MEMORY: u32 = MemorySemantics::WorkgroupMemory.0;
const DEVICE_MEMORY: u32 = MemorySemantics::UniformMemory.0 | MemorySemantics::ImageMemory.0;
const ALL_MEMORY: u32 = GROUP_MEMORY | DEVICE_MEMORY;

const fn barrier(scope: Scope, storage: u32, waits: bool) -> SpvIntrinsic {
    Barrier { scope, storage: MemorySemantics(storage), waits }
}

const fn reduce(integer: Op, float: Option<Op>) -> SpvIntrinsic {
    Wave(Wave::Combine(GroupOperation::Reduce, integer, float))
}

const fn prefix(integer: Op, float: Op) -> SpvIntrinsic {
    Wave(Wave::Combine(GroupOperation::ExclusiveScan, integer, Some(float)))
}

const fn sample(op: Op, operands: &'static [ImageOperands]) -> SpvIntrinsic {
    Image(ImageAccess::Sample(op, operands))
}

/// The names, without `llvm.spv.` before them or the types of an overload after.
#[rustfmt::skip]
const INTRINSICS: &[(&str, SpvIntrinsic)] = &[
    ("thread.id", Coordinate(BuiltIn::GlobalInvocationId)),
    ("thread.id.in.group", Coordinate(BuiltIn::LocalInvocationId)),
    ("group.id", Coordinate(BuiltIn::WorkgroupId)),
    ("num.workgroups", Coordinate(BuiltIn::NumWorkgroups)),
    ("workgroup.size", Coordinate(BuiltIn::WorkgroupSize)),
    ("global.size", Coordinate(BuiltIn::GlobalSize)),
    ("global.offset", Coordinate(BuiltIn::GlobalOffset)),
    ("flattened.thread.id.in.group", Variable(BuiltIn::LocalInvocationIndex)),
    ("subgroup.size", Variable(BuiltIn::SubgroupSize)),
    ("wave.get.lane.count", Variable(BuiltIn::SubgroupSize)),
    ("subgroup.max.size", Variable(BuiltIn::SubgroupMaxSize)),
    ("subgroup.id", Variable(BuiltIn::SubgroupId)),
    ("subgroup.local.invocation.id", Variable(BuiltIn::SubgroupLocalInvocationId)),
    ("num.subgroups", Variable(BuiltIn::NumSubgroups)),

    ("degrees", Math(Glsl::Degrees, Some(Cl::degrees))),
    ("radians", Math(Glsl::Radians, Some(Cl::radians))),
    ("frac", Math(Glsl::Fract, None)),
    ("rsqrt", Math(Glsl::InverseSqrt, Some(Cl::rsqrt))),
    ("lerp", Math(Glsl::FMix, Some(Cl::mix))),
    ("step", Math(Glsl::Step, Some(Cl::step))),
    ("smoothstep", Math(Glsl::SmoothStep, Some(Cl::smoothstep))),
    ("nclamp", Math(Glsl::NClamp, Some(Cl::fclamp))),
    ("sclamp", Math(Glsl::SClamp, Some(Cl::s_clamp))),
    ("uclamp", Math(Glsl::UClamp, Some(Cl::u_clamp))),
    ("length", Math(Glsl::Length, Some(Cl::length))),
    ("distance", Math(Glsl::Distance, Some(Cl::distance))),
    ("normalize", Math(Glsl::Normalize, Some(Cl::normalize))),
    ("cross", Math(Glsl::Cross, Some(Cl::cross))),
    ("reflect", Math(Glsl::Reflect, None)),
    ("refract", Math(Glsl::Refract, None)),
    ("faceforward", Math(Glsl::FaceForward, None)),
    ("firstbitlow", Math(Glsl::FindILsb, None)),
    ("firstbituhigh", Math(Glsl::FindUMsb, None)),
    ("firstbitshigh", Math(Glsl::FindSMsb, None)),
    ("packhalf2x16", Math(Glsl::PackHalf2x16, None)),
    ("unpackhalf2x16", Math(Glsl::UnpackHalf2x16, None)),
    ("saturate", Derived(Derived::Saturate)),
    ("sign", Derived(Derived::Sign)),
    ("isnan", Classify(Op::IsNan)),
    ("isinf", Classify(Op::IsInf)),
    ("isfinite", Derived(Derived::IsFinite)),
    ("isnormal", Derived(Derived::IsNormal)),
    ("all", Quantify(Op::All)),
    ("any", Quantify(Op::Any)),
    ("fdot", Dot),
    ("sdot", Derived(Derived::IntegerDot)),
    ("udot", Derived(Derived::IntegerDot)),
    ("dot4add.i8packed", PackedDot(Op::SDot)),
    ("dot4add.u8packed", PackedDot(Op::UDot)),

    ("ddx", Derivative(Op::DPdx)),
    ("ddx.coarse", Derivative(Op::DPdxCoarse)),
    ("ddx.fine", Derivative(Op::DPdxFine)),
    ("ddy", Derivative(Op::DPdy)),
    ("ddy.coarse", Derivative(Op::DPdyCoarse)),
    ("ddy.fine", Derivative(Op::DPdyFine)),
    ("fwidth", Derivative(Op::Fwidth)),
    ("discard", Discard),
    ("abort", Abort),

    ("group.memory.barrier", barrier(Scope::Workgroup, GROUP_MEMORY, false)),
    ("group.memory.barrier.with.group.sync", barrier(Scope::Workgroup, GROUP_MEMORY, true)),
    ("device.memory.barrier", barrier(Scope::Device, DEVICE_MEMORY, false)),
    ("device.memory.barrier.with.group.sync", barrier(Scope::Device, DEVICE_MEMORY, true)),
    ("all.memory.barrier", barrier(Scope::Device, ALL_MEMORY, false)),
    ("all.memory.barrier.with.group.sync", barrier(Scope::Device, ALL_MEMORY, true)),
    ("interlocked.add", Derived(Derived::AtomicAdd)),
    ("interlocked.or", Derived(Derived::AtomicOr)),

    ("wave.all", Wave(Wave::Plain(Op::GroupNonUniformAll))),
    ("wave.any", Wave(Wave::Plain(Op::GroupNonUniformAny))),
    ("wave.all.equal", Wave(Wave::Plain(Op::GroupNonUniformAllEqual))),
    ("wave.is.first.lane", Wave(Wave::Plain(Op::GroupNonUniformElect))),
    ("wave.readlane", Wave(Wave::Plain(Op::GroupNonUniformShuffle))),
    ("wave.ballot", Wave(Wave::Plain(Op::GroupNonUniformBallot))),
    ("subgroup.ballot", Wave(Wave::Plain(Op::GroupNonUniformBallot))),
    ("wave.reduce.sum", reduce(Op::GroupNonUniformIAdd, Some(Op::GroupNonUniformFAdd))),
    ("wave.product", reduce(Op::GroupNonUniformIMul, Some(Op::GroupNonUniformFMul))),
    ("wave.reduce.min", reduce(Op::GroupNonUniformSMin, Some(Op::GroupNonUniformFMin))),
    ("wave.reduce.max", reduce(Op::GroupNonUniformSMax, Some(Op::GroupNonUniformFMax))),
    ("wave.reduce.umin", reduce(Op::GroupNonUniformUMin, Some(Op::GroupNonUniformFMin))),
    ("wave.reduce.umax", reduce(Op::GroupNonUniformUMax, Some(Op::GroupNonUniformFMax))),
    ("wave.reduce.and", reduce(Op::GroupNonUniformBitwiseAnd, None)),
    ("wave.reduce.or", reduce(Op::GroupNonUniformBitwiseOr, None)),
    ("wave.reduce.xor", reduce(Op::GroupNonUniformBitwiseXor, None)),
    ("wave.prefix.sum", prefix(Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd)),
    ("wave.prefix.product", prefix(Op::GroupNonUniformIMul, Op::GroupNonUniformFMul)),
    ("wave.active.countbits", Wave(Wave::Count(GroupOperation::Reduce))),
    ("subgroup.prefix.bit.count", Wave(Wave::Count(GroupOperation::ExclusiveScan))),
    ("quad.read.across.x", Wave(Wave::QuadSwap(0))),
    ("quad.read.across.y", Wave(Wave::QuadSwap(1))),
    ("quad.read.across.diagonal", Wave(Wave::QuadSwap(2))),

    ("resource.load.typedbuffer", Image(ImageAccess::Load)),
    ("resource.store.typedbuffer", Image(ImageAccess::Store)),
    ("resource.load.level", Image(ImageAccess::LoadLevel)),
    ("resource.load.ms", Image(ImageAccess::LoadLevel)),
    ("resource.sample", sample(Op::ImageSampleImplicitLod, &[OFFSET])),
    ("resource.sample.clamp", sample(Op::ImageSampleImplicitLod, &[OFFSET, CLAMP])),
    ("resource.samplebias", sample(Op::ImageSampleImplicitLod, &[BIAS, OFFSET])),
    ("resource.samplebias.clamp", sample(Op::ImageSampleImplicitLod, &[BIAS, OFFSET, CLAMP])),
    ("resource.samplegrad", sample(Op::ImageSampleExplicitLod, &[GRADIENT, GRADIENT, OFFSET])),
    ("resource.samplegrad.clamp", sample(Op::ImageSampleExplicitLod, &[GRADIENT, GRADIENT, OFFSET, CLAMP])),
    ("resource.samplelevel", sample(Op::ImageSampleExplicitLod, &[LEVEL, OFFSET])),
    ("resource.samplecmp", sample(Op::ImageSampleDrefImplicitLod, &[OFFSET])),
    ("resource.samplecmp.clamp", sample(Op::ImageSampleDrefImplicitLod, &[OFFSET, CLAMP])),
    ("resource.samplecmplevelzero", sample(Op::ImageSampleDrefExplicitLod, &[OFFSET])),
    ("resource.gather", sample(Op::ImageGather, &[OFFSET])),
    ("resource.gather.cmp", sample(Op::ImageDrefGather, &[OFFSET])),
    ("resource.calculate.lod", Image(ImageAccess::Level(0))),
    ("resource.calculate.lod.unclamped", Image(ImageAccess::Level(1))),
    ("resource.getdimensions", Image(ImageAccess::Size(None))),
    ("resource.getdimensions.levels", Image(ImageAccess::Size(Some(Op::ImageQueryLevels)))),
    ("resource.getdimensions.ms", Image(ImageAccess::Size(Some(Op::ImageQuerySamples)))),

    ("resource.handlefrombinding", Resource(Resource::FromBinding)),
    ("resource.handlefromimplicitbinding", Resource(Resource::FromImplicitBinding)),
    ("resource.counterhandlefrombinding", Resource(Resource::CounterFromBinding)),
    ("resource.counterhandlefromimplicitbinding", Resource(Resource::CounterFromImplicitBinding)),
    ("resource.updatecounter", Resource(Resource::UpdateCounter)),
    ("resource.getpointer", Resource(Resource::Pointer)),
    ("resource.getbasepointer", Resource(Resource::BasePointer)),
    ("resource.nonuniformindex", Resource(Resource::NonUniformIndex)),
    ("pushconstant.getpointer", Resource(Resource::PushConstantPointer)),

    ("generic.cast.to.ptr.explicit", CastFromGeneric),
    ("named.boolean.spec.constant", SpecConstant),
];

impl SpvIntrinsic {
    pub const PREFIX: &str = "llvm.spv.";

    /// The intrinsic that stands for a function of Vulkan's library.
    pub fn math(function: Glsl) -> Self {
        let mut all = INTRINSICS.iter().map(|&(_, intrinsic)| intrinsic);
        all.find(|row| matches!(*row, Math(own, _) if own == function))
            .unwrap_or(Math(function, None))
    }

    /// Whether it takes differences between the invocations of a quad.
    pub fn takes_derivatives(self) -> bool {
        use ImageAccess::{Level, Sample};
        matches!(
            self,
            Derivative(_)
                | Image(
                    Level(_)
                        | Sample(Op::ImageSampleImplicitLod | Op::ImageSampleDrefImplicitLod, _)
                )
        )
    }

    /// Without the prefix.
    pub fn name(self) -> &'static str {
        INTRINSICS.iter().find(|&&(_, known)| known == self).map_or("", |(name, _)| name)
    }

    /// Searches the table, so is for once per declaration.
    pub fn recognize(symbol: &[u8]) -> Option<Self> {
        let name = symbol.strip_prefix(Self::PREFIX.as_bytes())?;
        let fits =
            |known: &str| matches!(name.strip_prefix(known.as_bytes()), Some([] | [b'.', ..]));
        let rows = INTRINSICS.iter().filter(|(known, _)| fits(known));
        rows.max_by_key(|(known, _)| known.len()).map(|&(_, intrinsic)| intrinsic)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_name_wins_and_ends_at_a_dot() {
        let recognize = |symbol: &str| SpvIntrinsic::recognize(symbol.as_bytes());
        assert_eq!(recognize("llvm.spv.ddx.f32"), Some(Derivative(Op::DPdx)));
        assert_eq!(recognize("llvm.spv.ddx.fine.v2f32"), Some(Derivative(Op::DPdxFine)));
        assert_eq!(recognize("llvm.spv.ddxx.f32"), None);
    }
}
