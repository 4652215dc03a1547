; A value can have an attribute or an attachment twice, but a decoration only once.
; FLAGS: --spirv-ext=+SPV_INTEL_fpga_dsp_control
; HAS: MathOpDSPModeALTERA 1 0
; HAS: Alignment 16
; LACKS: Alignment 8
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) align 8 align 16 %out) !prefer_dsp !{i32 1} !prefer_dsp !{i32 2} {
  ret void
}
