; No value of a scalable vector can be expressed.
; ERROR: SPIR-V has no scalable vectors
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_func <vscale x 4 x i32> @f(<vscale x 4 x i32> %x) {
  ret <vscale x 4 x i32> %x
}
