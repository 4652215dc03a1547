; Vulkan takes only a null as the initializer of workgroup memory, even for a scalar.
; HAS: OpConstantNull %uint
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@count = internal addrspace(3) global i32 0

define void @main() "hlsl.shader"="compute" {
  atomicrmw add ptr addrspace(3) @count, i32 1 monotonic
  ret void
}
