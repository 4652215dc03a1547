; y[i] += a * x[i], as clang writes it for OpenCL C.
target triple = "spirv64-unknown-unknown"

declare spir_func i64 @_Z13get_global_idj(i32)

define spir_kernel void @saxpy(ptr addrspace(1) %y, ptr addrspace(1) %x, float %a) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x.i = getelementptr inbounds [4 x i8], ptr addrspace(1) %x, i64 %i
  %y.i = getelementptr inbounds [4 x i8], ptr addrspace(1) %y, i64 %i
  %x.value = load float, ptr addrspace(1) %x.i, align 4
  %y.value = load float, ptr addrspace(1) %y.i, align 4
  %sum = call float @llvm.fmuladd.f32(float %a, float %x.value, float %y.value)
  store float %sum, ptr addrspace(1) %y.i, align 4
  ret void
}
