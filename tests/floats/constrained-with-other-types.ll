; A stated rounding does not get a conversion of the wrong types past the verifier.
; ERROR: `fptrunc` cannot convert `i64` to `float`
target triple = "spirv64-unknown-unknown"

define spir_func float @narrow(i64 %x) strictfp {
  %y = call float @llvm.experimental.constrained.fptrunc(i64 %x, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %y
}
