; ERROR: can only read this memory
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@push = external addrspace(13) global { i32 }

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  store i32 1, ptr addrspace(13) @push
  ret void
}
