//! The `llvm.spv.*` intrinsics that front ends emit, as a table.

use spirel_spv::{BuiltIn, Op};

use self::SpvIntrinsic::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpvIntrinsic {
    /// Reads a built-in variable, or the lane of it that the argument gives.
    Variable(BuiltIn),
    /// One instruction, whose operands are the arguments.
    Plain(Op),
    /// The same, after the scope of a subgroup.
    Subgroup(Op),
    Resource(Resource),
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

/// The names, without `llvm.spv.` before them or the types of an overload after.
const INTRINSICS: &[(&str, SpvIntrinsic)] = &[
    ("thread.id", Variable(BuiltIn::GlobalInvocationId)),
    ("thread.id.in.group", Variable(BuiltIn::LocalInvocationId)),
    ("flattened.thread.id.in.group", Variable(BuiltIn::LocalInvocationIndex)),
    ("group.id", Variable(BuiltIn::WorkgroupId)),
    ("num.workgroups", Variable(BuiltIn::NumWorkgroups)),
    ("subgroup.size", Variable(BuiltIn::SubgroupSize)),
    ("subgroup.local.invocation.id", Variable(BuiltIn::SubgroupLocalInvocationId)),
    ("isnan", Plain(Op::IsNan)),
    ("subgroup.ballot", Subgroup(Op::GroupNonUniformBallot)),
    ("wave.is.first.lane", Subgroup(Op::GroupNonUniformElect)),
    ("resource.handlefrombinding", Resource(Resource::FromBinding)),
    ("resource.handlefromimplicitbinding", Resource(Resource::FromImplicitBinding)),
    ("resource.counterhandlefrombinding", Resource(Resource::CounterFromBinding)),
    ("resource.counterhandlefromimplicitbinding", Resource(Resource::CounterFromImplicitBinding)),
    ("resource.updatecounter", Resource(Resource::UpdateCounter)),
    ("resource.getpointer", Resource(Resource::Pointer)),
    ("resource.getbasepointer", Resource(Resource::BasePointer)),
    ("resource.nonuniformindex", Resource(Resource::NonUniformIndex)),
    ("pushconstant.getpointer", Resource(Resource::PushConstantPointer)),
];

impl SpvIntrinsic {
    /// Searches the table, so is for once per declaration.
    pub fn recognize(symbol: &[u8]) -> Option<Self> {
        let name = symbol.strip_prefix(b"llvm.spv.")?;
        let fits =
            |known: &str| matches!(name.strip_prefix(known.as_bytes()), Some([] | [b'.', ..]));
        let rows = INTRINSICS.iter().filter(|(known, _)| fits(known));
        rows.max_by_key(|(known, _)| known.len()).map(|&(_, intrinsic)| intrinsic)
    }
}
