; No work-group is empty.
; ERROR: `!reqd_work_group_size` has a size that is out of range
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test() !reqd_work_group_size !{i32 8, i32 0, i32 1} {
  ret void
}
