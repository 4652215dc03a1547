; A strict default for each type in use stands for ContractionOff, and flags are kept one by one.
; FLAGS: --spirv-ext=+SPV_KHR_float_controls2
; HAS: OpExecutionModeId %\w+ FPFastMathDefault %float %uint_0
; HAS: OpExecutionModeId %\w+ FPFastMathDefault %double %uint_0
; HAS: FPFastMathMode NotNaN\|AllowContract\n
; HAS: FPFastMathMode NotNaN\|NotInf\|NSZ\|AllowRecip\|AllowContract\|AllowReassoc\|AllowTransform\n
; LACKS: ContractionOff|%half
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, float %x, double %y) {
  %strict = fmul double %y, %y
  %some = fmul nnan contract float %x, %x
  %all = call fast float @llvm.sqrt.f32(float %some)
  store volatile double %strict, ptr addrspace(1) %out
  store volatile float %all, ptr addrspace(1) %out
  ret void
}
