; The driver chooses whether `fmuladd` fuses, but `fma` has to. Only one rounding leaves 2^-24 of
; (1 + 2^-12)^2 - (1 + 2^-11); 1.5 * 1.5 + 1.5 is exact either way.
; IN: 0x3f800800 0xbf801000 0x3fc00000
; OUT: 0x33800000 0x40700000
; HAS: OpExtInst %float %\w+ fma
; HAS: OpExtInst %float %\w+ mad
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %inputs = load <4 x float>, ptr addrspace(1) %in
  %factor = extractelement <4 x float> %inputs, i32 0
  %addend = extractelement <4 x float> %inputs, i32 1
  %exact = extractelement <4 x float> %inputs, i32 2
  %fused = call float @llvm.fma.f32(float %factor, float %factor, float %addend)
  store float %fused, ptr addrspace(1) %out
  %either = call float @llvm.fmuladd.f32(float %exact, float %exact, float %exact)
  %second = getelementptr float, ptr addrspace(1) %out, i64 1
  store float %either, ptr addrspace(1) %second
  ret void
}

declare float @llvm.fma.f32(float, float, float)
declare float @llvm.fmuladd.f32(float, float, float)
