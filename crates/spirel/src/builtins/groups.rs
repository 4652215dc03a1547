//! The work-group and sub-group functions of OpenCL C and its extensions.

use spirel_spv::{GroupOperation, MemorySemantics, Op, Scope};

use super::Source::{Arg, Args, Number, Vector};
use super::{Builtin, Overload};

/// Takes `work_group_` or `sub_group_` off a name.
pub(super) fn split_scope(name: &str) -> Option<(Scope, &str)> {
    let prefixed = |prefix, scope| name.strip_prefix(prefix).map(|name| (scope, name));
    prefixed("work_group_", Scope::Workgroup).or_else(|| prefixed("sub_group_", Scope::Subgroup))
}

pub(super) fn recognize(name: &str, overload: Overload) -> Option<Builtin> {
    let (scope, name) = split_scope(name)?;
    let count_bits = |operation: GroupOperation| {
        Builtin::instruction(
            Op::GroupNonUniformBallotBitCount,
            &[Number(scope.0), Number(operation.0), Args(0)],
        )
    };
    let op = match name {
        "all" => Op::GroupAll,
        "any" => Op::GroupAny,
        "elect" => Op::GroupNonUniformElect,
        "non_uniform_all" => Op::GroupNonUniformAll,
        "non_uniform_any" => Op::GroupNonUniformAny,
        "non_uniform_all_equal" => Op::GroupNonUniformAllEqual,
        "non_uniform_broadcast" => Op::GroupNonUniformBroadcast,
        "broadcast_first" => Op::GroupNonUniformBroadcastFirst,
        "ballot" => Op::GroupNonUniformBallot,
        "inverse_ballot" => Op::GroupNonUniformInverseBallot,
        "ballot_bit_extract" => Op::GroupNonUniformBallotBitExtract,
        "ballot_find_lsb" => Op::GroupNonUniformBallotFindLSB,
        "ballot_find_msb" => Op::GroupNonUniformBallotFindMSB,
        "shuffle" => Op::GroupNonUniformShuffle,
        "shuffle_xor" => Op::GroupNonUniformShuffleXor,
        "shuffle_up" => Op::GroupNonUniformShuffleUp,
        "shuffle_down" => Op::GroupNonUniformShuffleDown,
        "rotate" | "clustered_rotate" => Op::GroupNonUniformRotateKHR,
        "ballot_bit_count" => return Some(count_bits(GroupOperation::Reduce)),
        "ballot_inclusive_scan" => return Some(count_bits(GroupOperation::InclusiveScan)),
        "ballot_exclusive_scan" => return Some(count_bits(GroupOperation::ExclusiveScan)),
        "broadcast" => {
            return Some(Builtin::instruction(
                Op::GroupBroadcast,
                &[Number(scope.0), Arg(0), Vector(1)],
            ));
        }
        "barrier" => {
            let order = MemorySemantics::SequentiallyConsistent;
            return Some(Builtin::Barrier { op: Op::ControlBarrier, execution: scope, order });
        }
        _ => return arithmetic(scope, name, overload),
    };
    Some(Builtin::scoped(op, scope))
}

/// Reductions and scans.
fn arithmetic(scope: Scope, name: &str, overload: Overload) -> Option<Builtin> {
    const FORMS: [(&str, GroupOperation, bool); 7] = [
        ("reduce_", GroupOperation::Reduce, true),
        ("scan_inclusive_", GroupOperation::InclusiveScan, true),
        ("scan_exclusive_", GroupOperation::ExclusiveScan, true),
        ("non_uniform_reduce_", GroupOperation::Reduce, false),
        ("non_uniform_scan_inclusive_", GroupOperation::InclusiveScan, false),
        ("non_uniform_scan_exclusive_", GroupOperation::ExclusiveScan, false),
        ("clustered_reduce_", GroupOperation::ClusteredReduce, false),
    ];
    let (operator, operation, is_uniform) =
        FORMS.iter().find_map(|&(prefix, operation, is_uniform)| {
            Some((name.strip_prefix(prefix)?, operation, is_uniform))
        })?;
    let [signed, unsigned, float] = match operator {
        "add" => ["IAdd", "IAdd", "FAdd"],
        "mul" => ["IMul", "IMul", "FMul"],
        "min" => ["SMin", "UMin", "FMin"],
        "max" => ["SMax", "UMax", "FMax"],
        "and" => ["BitwiseAnd"; 3],
        "or" => ["BitwiseOr"; 3],
        "xor" => ["BitwiseXor"; 3],
        "logical_and" => ["LogicalAnd"; 3],
        "logical_or" => ["LogicalOr"; 3],
        "logical_xor" => ["LogicalXor"; 3],
        _ => return None,
    };
    let stem = overload.choose(0, [signed, unsigned, float])?;
    let op = match is_uniform {
        true => Op::from_name(&format!("Group{stem}"))
            .or_else(|| Op::from_name(&format!("Group{stem}KHR"))),
        false => Op::from_name(&format!("GroupNonUniform{stem}")),
    };
    Some(Builtin::instruction(op?, &[Number(scope.0), Number(operation.0), Args(0)]))
}

/// `name` comes without its `intel_`.
pub(super) fn recognize_intel(name: &str, overload: Overload) -> Option<Builtin> {
    let split_barrier =
        |op, order| Some(Builtin::Barrier { op, execution: Scope::Workgroup, order });
    let on_image = overload.0.first().is_some_and(|param| param.indirections == 0);
    let op = match name {
        "work_group_barrier_arrive" => {
            return split_barrier(Op::ControlBarrierArriveINTEL, MemorySemantics::Release);
        }
        "work_group_barrier_wait" => {
            return split_barrier(Op::ControlBarrierWaitINTEL, MemorySemantics::Acquire);
        }
        "sub_group_shuffle" => Op::SubgroupShuffleINTEL,
        "sub_group_shuffle_down" => Op::SubgroupShuffleDownINTEL,
        "sub_group_shuffle_up" => Op::SubgroupShuffleUpINTEL,
        "sub_group_shuffle_xor" => Op::SubgroupShuffleXorINTEL,
        _ if name.starts_with("sub_group_block_read") && on_image => {
            Op::SubgroupImageBlockReadINTEL
        }
        _ if name.starts_with("sub_group_block_read") => Op::SubgroupBlockReadINTEL,
        _ if name.starts_with("sub_group_block_write") && on_image => {
            Op::SubgroupImageBlockWriteINTEL
        }
        _ if name.starts_with("sub_group_block_write") => Op::SubgroupBlockWriteINTEL,
        _ if name.starts_with("sub_group_media_block_read") => {
            return Some(Builtin::instruction(
                Op::SubgroupImageMediaBlockReadINTEL,
                &[Arg(3), Arg(0), Arg(1), Arg(2)],
            ));
        }
        _ if name.starts_with("sub_group_media_block_write") => {
            let operands = [Arg(4), Arg(0), Arg(1), Arg(2), Arg(3)];
            return Some(Builtin::instruction(Op::SubgroupImageMediaBlockWriteINTEL, &operands));
        }
        _ if name.starts_with("convert_bfloat16") => Op::ConvertFToBF16INTEL,
        _ if name.starts_with("convert_as_bfloat16") => Op::ConvertBF16ToFINTEL,
        _ if name.starts_with("round_") && name.contains("tensor_float32") => Op::RoundFToTF32INTEL,
        // The collectives on small integers.
        _ => return recognize(name, overload),
    };
    Some(Builtin::plain(op))
}
