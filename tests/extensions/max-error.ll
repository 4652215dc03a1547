; FLAGS: --spirv-ext=+SPV_INTEL_fp_max_error
; HAS: (?s)OpDecorate (%\w+) FPMaxErrorDecorationINTEL 2.5\n.*\n\1 = OpFDiv
; HAS: (?s)OpDecorate (%\w+) FPMaxErrorDecorationINTEL 0.5\n.*\n\1 = OpExtInst %float %\w+ sincos .*\nOpStore %\w+ \1\n
target triple = "spirv64-unknown-unknown"

define float @f(float %x, ptr %sine, ptr %cosine) {
  %ratio = fdiv float 1.0, %x, !fpmath !{float 2.5}, !fpmath !{float 2.5}
  call void @llvm.fpbuiltin.sincos.f32(float %ratio, ptr %sine, ptr %cosine) "fpbuiltin-max-error"="0.5"
  ret float %ratio
}

declare void @llvm.fpbuiltin.sincos.f32(float, ptr, ptr)
