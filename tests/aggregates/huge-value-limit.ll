; An aggregate that would be loaded in too many pieces is over a limit.
; ERROR: over 65536 pieces
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_func void @f(ptr %to, ptr %from) {
  %value = load [1000000000 x i1], ptr %from
  store [1000000000 x i1] %value, ptr %to
  ret void
}
