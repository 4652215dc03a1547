; A builtin that computes with `bfloat` needs the capability, as an instruction does.
; FLAGS: --spirv-ext=+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic
; HAS: OpCapability BFloat16ArithmeticINTEL
; HAS: OpIsNan
target triple = "spirv64-unknown-unknown"

declare spir_func i1 @__spirv_IsNan(bfloat)

define spir_func i1 @is_nan(bfloat %x) {
  %answer = call spir_func i1 @__spirv_IsNan(bfloat %x)
  ret i1 %answer
}
