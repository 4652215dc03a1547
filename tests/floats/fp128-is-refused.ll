; No value of `fp128` can be expressed.
; ERROR: SPIR-V has no `fp128` type
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_func double @f(double %x) {
  %wide = fpext double %x to fp128
  %narrow = fptrunc fp128 %wide to double
  ret double %narrow
}
