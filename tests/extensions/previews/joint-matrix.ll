; `spirv-val` does not know this extension.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_INTEL_joint_matrix
; HAS: OpCapability PackedCooperativeMatrixINTEL
; HAS: OpCooperativeMatrixLoadCheckedINTEL
; HAS: OpCooperativeMatrixPrefetchINTEL %\d+ %\d+ %\d+ 1 %\d+\n
target triple = "spirv64-unknown-unknown"

define target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @f(ptr addrspace(1) %data) {
  call void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1) %data, i32 8, i32 8, i32 1, i32 0)
  %matrix = call target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1) %data, i32 0, i32 0, i32 2, i32 8, i32 8)
  ret target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %matrix
}

declare void @__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1), i32, i32, i32, i32)
declare target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1), i32, i32, i32, i32, i32)
