; ERROR: a shader cannot call OpenCL's `@_Z7barrierj`
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" {
  call void @_Z7barrierj(i32 1)
  ret void
}

declare void @_Z7barrierj(i32)
