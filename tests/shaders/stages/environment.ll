; With no API in the triple, the stage makes it a shader, and the environment sets the version.
; ARGS: --env vulkan1.1
; HAS: Version: 1.3
; HAS: OpEntryPoint GLCompute
target triple = "spirv-unknown-unknown"

define void @main() "hlsl.shader"="compute" {

  ret void
}
