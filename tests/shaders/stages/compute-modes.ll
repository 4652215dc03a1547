; FLAGS: --spirv-ext=+SPV_KHR_maximal_reconvergence
; HAS: OpMemoryModel Logical GLSL450
; HAS: OpExecutionMode %main LocalSize 8 4 2
; HAS: OpExecutionMode %main MaximallyReconvergesKHR
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,4,2" "enable-maximal-reconvergence"="true" {

  ret void
}
