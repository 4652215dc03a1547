; Assembly names its operands, so they cannot be split.
; FLAGS: --spirv-ext=+SPV_INTEL_inline_assembly
; ERROR: inline assembly is used with a type that the target lacks
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_func void @f(i128 %x) {
  call void asm sideeffect "", "r"(i128 %x)
  ret void
}
