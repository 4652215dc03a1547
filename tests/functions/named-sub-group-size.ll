; A sub-group size that is a name is the driver's to pick, and is no size of 1.
; HAS: OpExecutionMode %\w+ LocalSize 8 1 1
; LACKS: SubgroupSize
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test() !reqd_work_group_size !{i32 8} !intel_reqd_sub_group_size !{!"automatic"} {
  ret void
}
