; A stride counts the pointee in the name, or else the matrix's elements.
; FLAGS: --spirv-ext=+SPV_KHR_cooperative_matrix
; HAS: (?s)(%\w+) = OpBitcast %_ptr_CrossWorkgroup_float.*OpCooperativeMatrixLoadKHR %\w+ \1 %uint_0 %ulong_8
; HAS: (?s)(%\w+) = OpTypeCooperativeMatrixKHR %float.*OpCooperativeMatrixLengthKHR %uint \1
; HAS: OpAccessChain %_ptr_Function_float
; HAS: OpCooperativeMatrixStoreKHR %\w+ %\w+ %uint_1 %ulong_8 Volatile
target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(1) %data) {
  %slot = alloca { target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) }
  %matrix = call target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %data, i32 0, i64 8)
  store target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %matrix, ptr %slot
  %length = call i32 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %matrix)
  %last = sub i32 %length, 1
  %element = call ptr @__spirv_AccessChain(ptr %slot, i32 %last)
  store float 1.0, ptr %element
  %changed = load target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), ptr %slot
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1) %data, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %changed, i32 1, i64 8, i32 1)
  ret void
}

declare target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i64)
declare i32 @__spirv_CooperativeMatrixLengthKHR(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))
declare ptr @__spirv_AccessChain(ptr, i32)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(1), target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), i32, i64, i32)
