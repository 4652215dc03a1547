//! The names of the OpenCL C library.

use spirel_spv::{BuiltIn, MemorySemantics, Op, PackedVectorFormat, Scope, StorageClass};

use super::Source::{Arg, Args, Number, Size};
use super::{Builtin, ImageQuery, Overload, atomics, groups, library, motion};

/// The functions of the language, which are all overloadable and so mangled.
pub(super) fn recognize(name: &str, overload: Overload) -> Option<Builtin> {
    work_item(name)
        .map(|variable| Builtin::Variable(variable, None))
        .or_else(|| one_to_one(name, overload).map(Builtin::plain))
        .or_else(|| library::function(name, overload))
        .or_else(|| library::conversion(name, overload))
        .or_else(|| library::vector_access(name))
        .or_else(|| atomics::recognize(name, overload))
        .or_else(|| groups::recognize(name, overload))
        .or_else(|| groups::recognize_intel(name.strip_prefix("intel_")?, overload))
        .or_else(|| motion::recognize(name.strip_prefix("intel_sub_group_avc_")?, overload))
        .or_else(|| image(name))
        .or_else(|| dot_product(name, overload))
        .or_else(|| other(name))
}

fn work_item(name: &str) -> Option<BuiltIn> {
    Some(match name.strip_prefix("get_")? {
        "work_dim" => BuiltIn::WorkDim,
        "global_size" => BuiltIn::GlobalSize,
        "global_id" => BuiltIn::GlobalInvocationId,
        "global_offset" => BuiltIn::GlobalOffset,
        "global_linear_id" => BuiltIn::GlobalLinearId,
        "local_size" => BuiltIn::WorkgroupSize,
        "enqueued_local_size" => BuiltIn::EnqueuedWorkgroupSize,
        "local_id" => BuiltIn::LocalInvocationId,
        "local_linear_id" => BuiltIn::LocalInvocationIndex,
        "num_groups" => BuiltIn::NumWorkgroups,
        "group_id" => BuiltIn::WorkgroupId,
        "sub_group_size" => BuiltIn::SubgroupSize,
        "max_sub_group_size" => BuiltIn::SubgroupMaxSize,
        "num_sub_groups" => BuiltIn::NumSubgroups,
        "enqueued_num_sub_groups" => BuiltIn::NumEnqueuedSubgroups,
        "sub_group_id" => BuiltIn::SubgroupId,
        "sub_group_local_id" => BuiltIn::SubgroupLocalInvocationId,
        "sub_group_eq_mask" => BuiltIn::SubgroupEqMask,
        "sub_group_ge_mask" => BuiltIn::SubgroupGeMask,
        "sub_group_gt_mask" => BuiltIn::SubgroupGtMask,
        "sub_group_le_mask" => BuiltIn::SubgroupLeMask,
        "sub_group_lt_mask" => BuiltIn::SubgroupLtMask,
        _ => return None,
    })
}

/// The functions whose arguments are the operands of one instruction.
fn one_to_one(name: &str, overload: Overload) -> Option<Op> {
    Some(match name {
        "isequal" => Op::FOrdEqual,
        "isnotequal" => Op::FUnordNotEqual,
        "isgreater" => Op::FOrdGreaterThan,
        "isgreaterequal" => Op::FOrdGreaterThanEqual,
        "isless" => Op::FOrdLessThan,
        "islessequal" => Op::FOrdLessThanEqual,
        "islessgreater" => Op::FOrdNotEqual,
        "isordered" => Op::Ordered,
        "isunordered" => Op::Unordered,
        "isfinite" => Op::IsFinite,
        "isinf" => Op::IsInf,
        "isnan" => Op::IsNan,
        "isnormal" => Op::IsNormal,
        "signbit" => Op::SignBitSet,
        "bit_reverse" => Op::BitReverse,
        "bitfield_insert" => Op::BitFieldInsert,
        "bitfield_extract_signed" => Op::BitFieldSExtract,
        "bitfield_extract_unsigned" => Op::BitFieldUExtract,
        "get_image_num_samples" => Op::ImageQuerySamples,
        "get_image_num_mip_levels" => Op::ImageQueryLevels,
        "is_valid_reserve_id" => Op::IsValidReserveId,
        "get_default_queue" => Op::GetDefaultQueue,
        "enqueue_marker" => Op::EnqueueMarker,
        "create_user_event" => Op::CreateUserEvent,
        "retain_event" => Op::RetainEvent,
        "release_event" => Op::ReleaseEvent,
        "is_valid_event" => Op::IsValidEvent,
        "set_user_event_status" => Op::SetUserEventStatus,
        "capture_event_profiling_info" => Op::CaptureEventProfilingInfo,
        "dot" => overload.choose(
            0,
            [None, None, Some(if overload.0.first()?.lanes == 0 { Op::FMul } else { Op::Dot })],
        )??,
        _ => return None,
    })
}

fn image(name: &str) -> Option<Builtin> {
    Some(match name {
        "read_imagef" | "read_imageh" | "read_imagei" => Builtin::ReadImage { is_unsigned: false },
        "read_imageui" => Builtin::ReadImage { is_unsigned: true },
        "write_imagef" | "write_imageh" | "write_imagei" => {
            Builtin::WriteImage { is_unsigned: false }
        }
        "write_imageui" => Builtin::WriteImage { is_unsigned: true },
        _ => Builtin::QueryImage(match name.strip_prefix("get_image_")? {
            "width" => ImageQuery::Extent(0),
            "height" => ImageQuery::Extent(1),
            "depth" => ImageQuery::Extent(2),
            "dim" => ImageQuery::Dimensions,
            "array_size" => ImageQuery::Layers,
            "channel_data_type" => ImageQuery::DataType,
            "channel_order" => ImageQuery::ChannelOrder,
            _ => return None,
        }),
    })
}

/// `cl_khr_integer_dot_product`
fn dot_product(name: &str, overload: Overload) -> Option<Builtin> {
    let name = name.strip_prefix("dot")?;
    let (name, accumulates) =
        name.strip_prefix("_acc_sat").map_or((name, false), |name| (name, true));
    let is_unsigned = match name.strip_prefix("_4x8packed_").map(str::as_bytes) {
        Some([first, second, b'_', ..]) => [*first == b'u', *second == b'u'],
        None if name.is_empty() => {
            [overload.choose(0, [false, true, false])?, overload.is_unsigned(1)]
        }
        _ => return None,
    };
    let ops = match is_unsigned {
        [false, false] => [Op::SDot, Op::SDotAccSat],
        [true, true] => [Op::UDot, Op::UDotAccSat],
        _ => [Op::SUDot, Op::SUDotAccSat],
    };
    // The signed factor of a mixed product comes first.
    let mut operands =
        if is_unsigned == [true, false] { vec![Arg(1), Arg(0)] } else { vec![Arg(0), Arg(1)] };
    operands.push(Args(2));
    if !name.is_empty() {
        operands.push(Number(PackedVectorFormat::PackedVectorFormat4x8Bit.0));
    }
    Some(Builtin::instruction(ops[usize::from(accumulates)], &operands))
}

fn other(name: &str) -> Option<Builtin> {
    let workgroup = Number(Scope::Workgroup.0);
    Some(match name {
        "any" => Builtin::SignTest(Op::Any),
        "all" => Builtin::SignTest(Op::All),
        "barrier" => groups::recognize("work_group_barrier", Overload(&[]))?,
        "mem_fence" => Builtin::Fence(Some(MemorySemantics::AcquireRelease)),
        "read_mem_fence" => Builtin::Fence(Some(MemorySemantics::Acquire)),
        "write_mem_fence" => Builtin::Fence(Some(MemorySemantics::Release)),
        "get_fence" => Builtin::GetFence,
        "async_work_group_copy" => Builtin::instruction(
            Op::GroupAsyncCopy,
            &[workgroup, Arg(0), Arg(1), Arg(2), Size(1), Arg(3)],
        ),
        "async_work_group_strided_copy" => Builtin::scoped(Op::GroupAsyncCopy, Scope::Workgroup),
        "wait_group_events" => Builtin::scoped(Op::GroupWaitEvents, Scope::Workgroup),
        "ndrange_1D" => Builtin::NdRange { dimensions: 1 },
        "ndrange_2D" => Builtin::NdRange { dimensions: 2 },
        "ndrange_3D" => Builtin::NdRange { dimensions: 3 },
        "clock_read_device" | "clock_read_hilo_device" => {
            Builtin::scoped(Op::ReadClockKHR, Scope::Device)
        }
        "clock_read_work_group" | "clock_read_hilo_work_group" => {
            Builtin::scoped(Op::ReadClockKHR, Scope::Workgroup)
        }
        "clock_read_sub_group" | "clock_read_hilo_sub_group" => {
            Builtin::scoped(Op::ReadClockKHR, Scope::Subgroup)
        }
        _ => return recognize_runtime_call(name),
    })
}

/// The functions that clang calls for features of the language, under plain names.
pub(super) fn recognize_runtime_call(name: &str) -> Option<Builtin> {
    let name = name.strip_prefix("__")?;
    if let Some((scope, name)) = groups::split_scope(name) {
        let op = match name {
            "reserve_read_pipe" => Op::GroupReserveReadPipePackets,
            "reserve_write_pipe" => Op::GroupReserveWritePipePackets,
            "commit_read_pipe" => Op::GroupCommitReadPipe,
            "commit_write_pipe" => Op::GroupCommitWritePipe,
            _ => return None,
        };
        return Some(Builtin::scoped(op, scope));
    }
    let cast = |class: StorageClass| {
        Builtin::instruction(Op::GenericCastToPtrExplicit, &[Arg(0), Number(class.0)])
    };
    let enqueue = |has_events, has_local_sizes| Builtin::Enqueue { has_events, has_local_sizes };
    Some(match name {
        "to_global" => cast(StorageClass::CrossWorkgroup),
        "to_local" => cast(StorageClass::Workgroup),
        "to_private" => cast(StorageClass::Function),
        "translate_sampler_initializer" => Builtin::Sampler,
        "read_pipe_2" => Builtin::plain(Op::ReadPipe),
        "write_pipe_2" => Builtin::plain(Op::WritePipe),
        "read_pipe_2_bl" => Builtin::plain(Op::ReadPipeBlockingINTEL),
        "write_pipe_2_bl" => Builtin::plain(Op::WritePipeBlockingINTEL),
        "read_pipe_4" => Builtin::plain(Op::ReservedReadPipe),
        "write_pipe_4" => Builtin::plain(Op::ReservedWritePipe),
        "reserve_read_pipe" => Builtin::plain(Op::ReserveReadPipePackets),
        "reserve_write_pipe" => Builtin::plain(Op::ReserveWritePipePackets),
        "commit_read_pipe" => Builtin::plain(Op::CommitReadPipe),
        "commit_write_pipe" => Builtin::plain(Op::CommitWritePipe),
        "get_pipe_num_packets_ro" | "get_pipe_num_packets_wo" => {
            Builtin::plain(Op::GetNumPipePackets)
        }
        "get_pipe_max_packets_ro" | "get_pipe_max_packets_wo" => {
            Builtin::plain(Op::GetMaxPipePackets)
        }
        "enqueue_kernel_basic" => enqueue(false, false),
        "enqueue_kernel_basic_events" => enqueue(true, false),
        "enqueue_kernel_varargs" => enqueue(false, true),
        "enqueue_kernel_events_varargs" => enqueue(true, true),
        "get_kernel_work_group_size_impl" => Builtin::QueryKernel(Op::GetKernelWorkGroupSize),
        "get_kernel_preferred_work_group_size_multiple_impl" => {
            Builtin::QueryKernel(Op::GetKernelPreferredWorkGroupSizeMultiple)
        }
        "get_kernel_max_sub_group_size_for_ndrange_impl" => {
            Builtin::QueryKernel(Op::GetKernelNDrangeMaxSubGroupSize)
        }
        "get_kernel_sub_group_count_for_ndrange_impl" => {
            Builtin::QueryKernel(Op::GetKernelNDrangeSubGroupCount)
        }
        _ => return None,
    })
}
