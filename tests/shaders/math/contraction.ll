; Arithmetic is marked where the IR allows neither fusing nor reordering it.
; HAS: OpDecorate (%\w+) NoContraction[\s\S]*\1 = OpFMul
; LACKS: NoContraction[\s\S]*NoContraction
; LACKS: FPFastMathMode
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@a = external hidden thread_local addrspace(7) externally_initialized constant float, !spirv.Decorations !0
@b = external hidden thread_local addrspace(8) global float, !spirv.Decorations !0

define void @main() "hlsl.shader"="vertex" {
  %x = load float, ptr addrspace(7) @a
  %exact = fmul float %x, %x
  %fused = fadd contract float %exact, %x
  %free = fsub fast float %fused, %x
  store float %free, ptr addrspace(8) @b
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}
