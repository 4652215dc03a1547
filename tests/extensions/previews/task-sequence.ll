; The first operand is the function itself, which `spirv-val` does not allow.
; FLAGS: --spirv-ext=+SPV_INTEL_task_sequence
; HAS: (?s)OpName (%\d+) "task".*OpTaskSequenceCreateALTERA %\d+ \1 1 0 2 3
target triple = "spirv64-unknown-unknown"

define internal void @task() {
  ret void
}

define void @f() {
  call target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr @task, i32 1, i32 0, i32 2, i32 3)
  ret void
}

declare target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i32)
