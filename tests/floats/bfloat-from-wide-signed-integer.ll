; With only conversions for `bfloat`, the sign is given while the result is still a `float`.
; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
; HAS: (?s)OpFNegate %float .*OpSelect %float .*OpFConvert
target triple = "spirv64-unknown-unknown"

define spir_func bfloat @f(ptr %from) {
  %wide = load i65, ptr %from
  %converted = sitofp i65 %wide to bfloat
  ret bfloat %converted
}
