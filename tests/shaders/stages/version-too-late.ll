; ARGS: --env vulkan1.2
; ERROR: asks for SPIR-V 1.6, above the maximum of 1.5
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" {

  ret void
}
