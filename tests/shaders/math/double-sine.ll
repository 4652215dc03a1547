; Vulkan has no transcendental function of doubles, and one of floats would not be the same.
; ERROR: Vulkan has no `Sin` for `double`
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@a = external hidden thread_local addrspace(7) externally_initialized constant float, !spirv.Decorations !0
@b = external hidden thread_local addrspace(8) global float, !spirv.Decorations !0

define void @main() "hlsl.shader"="vertex" {
  %x = load float, ptr addrspace(7) @a
  %wide = fpext float %x to double
  %sine = call double @llvm.sin.f64(double %wide)
  %narrow = fptrunc double %sine to float
  store float %narrow, ptr addrspace(8) @b
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}

declare double @llvm.sin.f64(double)
