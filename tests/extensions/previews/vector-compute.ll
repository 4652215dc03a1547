; `spirv-val` does not take this extension's vectors.
; Explicit SIMD code keeps its vectors whole. 145 is ALT, rounding upward, and denormals in `float`.
; FLAGS: --spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_float_controls2 --spv-allow-unknown-intrinsics=llvm.genx.
; HAS: OpTypeVector %\w+ 32
; HAS: OpExecutionMode %\w+ SharedLocalMemorySizeINTEL 256
; HAS: OpExecutionMode %\w+ RoundingModeRTPINTEL 32
; HAS: OpExecutionMode %\w+ FloatingPointModeALTINTEL 32
; HAS: OpExecutionMode %\w+ DenormPreserve 32
; HAS: OpExecutionMode %\w+ DenormFlushToZero 64
; HAS: OpDecorate %\w+ VectorComputeFunctionINTEL
; HAS: OpDecorate %\w+ FuncParamIOKindINTEL 2
; HAS: OpDecorate %\w+ GlobalVariableOffsetINTEL 64
; HAS: OpDecorate %\w+ FunctionRoundingModeINTEL 32 RTZ
target triple = "spirv64-unknown-unknown"

@registers = addrspace(1) global i32 0 #2

define internal <32 x float> @helper(<32 x float> %x) #1 {
  %y = call <32 x float> @llvm.genx.inv.v32f32(<32 x float> %x)
  ret <32 x float> %y
}

define spir_kernel void @test(ptr addrspace(1) "VCArgumentIOKind"="2" %data) #0 {
  %x = load <32 x float>, ptr addrspace(1) %data
  %y = call <32 x float> @helper(<32 x float> %x)
  store <32 x float> %y, ptr addrspace(1) %data
  ret void
}

declare <32 x float> @llvm.genx.inv.v32f32(<32 x float>)

attributes #0 = { "VCFunction" "VCSLMSize"="256" "VCFloatControl"="145" }
attributes #1 = { "VCFunction" "VCFloatControl"="48" }
attributes #2 = { "VCGlobalVariable" "VCByteOffset"="64" }
