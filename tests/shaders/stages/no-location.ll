; ERROR: needs a Location or a BuiltIn
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@colour = external hidden thread_local addrspace(8) global float

define void @main() "hlsl.shader"="pixel" {
  store float 1.0, ptr addrspace(8) @colour
  ret void
}
