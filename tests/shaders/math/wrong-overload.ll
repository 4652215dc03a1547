; ERROR: `llvm.spv.lerp` has no overload of these types
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@a = external hidden thread_local addrspace(7) externally_initialized constant float, !spirv.Decorations !0
@b = external hidden thread_local addrspace(8) global float, !spirv.Decorations !0

define void @main() "hlsl.shader"="vertex" {
  %x = load float, ptr addrspace(7) @a
  %mixed = call float @llvm.spv.lerp.f32(float %x, float %x)
  store float %mixed, ptr addrspace(8) @b
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}

declare float @llvm.spv.lerp.f32(float, float)
