; An integer far wider than any real one is over a limit.
; ERROR: 60000 bits is over the limit
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_func i60000 @f(i60000 %x) {
  %square = mul i60000 %x, %x
  ret i60000 %square
}
