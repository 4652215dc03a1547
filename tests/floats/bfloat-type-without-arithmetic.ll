; With the type but not its arithmetic, `bfloat` converts natively and is computed in `float`.
; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
; HAS: OpTypeFloat 16 BFloat16KHR
; HAS: OpFConvert %v2float
; HAS: OpFMul %v2float
; LACKS: BFloat16ArithmeticINTEL|OpShiftRightLogical
target triple = "spirv64-unknown-unknown"

define spir_func <2 x bfloat> @f(<2 x bfloat> %a, <2 x i32> %b) {
  %converted = sitofp <2 x i32> %b to <2 x bfloat>
  %product = fmul <2 x bfloat> %a, %converted
  ret <2 x bfloat> %product
}
