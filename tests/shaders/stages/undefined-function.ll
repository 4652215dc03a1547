; ERROR: @elsewhere.* is not defined
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" {
  call void @elsewhere()
  ret void
}

declare void @elsewhere()
