; The bound is tighter than OpenCL's, so it cannot be dropped.
; ERROR: needs extension SPV_INTEL_fp_max_error
target triple = "spirv64-unknown-unknown"

define float @f(float %x) {
  %sine = call float @llvm.fpbuiltin.sin.f32(float %x) "fpbuiltin-max-error"="0.5"
  ret float %sine
}

declare float @llvm.fpbuiltin.sin.f32(float)
