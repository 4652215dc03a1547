; The integer is rounded to odd at a `float`'s 24 bits, so that only the last conversion rounds it.
; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
; HAS: (?s)OpShiftRightLogical %ulong \S+ %ulong_24\n.*(%\w+) = OpBitwiseAnd %ulong [^\n]*\n\S+ = OpConvertUToF %float \1\n.*OpFConvert
target triple = "spirv64-unknown-unknown"

define spir_func bfloat @f(ptr %from) {
  %wide = load i128, ptr %from
  %converted = uitofp i128 %wide to bfloat
  ret bfloat %converted
}
