; ERROR: `mesh` shaders are not supported
target triple = "spirv1.6-unknown-vulkan1.3-mesh"

define void @main() "hlsl.shader"="mesh" {

  ret void
}
