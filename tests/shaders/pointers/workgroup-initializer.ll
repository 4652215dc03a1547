; Vulkan can clear workgroup memory, but not fill it.
; ERROR: workgroup memory can only start as zeros
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@count = internal addrspace(3) global i32 20

define void @main() "hlsl.shader"="compute" {
  atomicrmw add ptr addrspace(3) @count, i32 1 monotonic
  ret void
}
