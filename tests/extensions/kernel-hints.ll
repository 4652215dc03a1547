; FLAGS: --spirv-ext=all
; HAS: OpExecutionMode %\w+ MaxWorkgroupSizeINTEL 8 4 1
; HAS: OpExecutionMode %\w+ NoGlobalOffsetINTEL
; HAS: OpExecutionMode %\w+ NumSIMDWorkitemsINTEL 2
; HAS: OpExecutionMode %\w+ StreamingInterfaceINTEL 1
; HAS: OpExecutionMode %\w+ MaximumRegistersINTEL 128
; HAS: OpDecorate %\w+ MathOpDSPModeALTERA 1 0
; HAS: OpDecorate %\w+ BufferLocationALTERA 3
; HAS: OpDecorate %\w+ FuncParamAttr RuntimeAlignedALTERA
; LACKS: StallEnable|BufferLocationALTERA 4
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !max_work_group_size !{i32 8, i32 4} !no_global_work_offset !{} !num_simd_work_items !{i32 2} !ip_interface !{!"streaming", !"stall_free_return"} !RegisterAllocMode !{i32 128} !prefer_dsp !{i32 1} !stall_enable !{i32 0} !kernel_arg_buffer_location !{i32 3, i32 -1} !kernel_arg_runtime_aligned !{i1 true, i1 false} {
  ret void
}
