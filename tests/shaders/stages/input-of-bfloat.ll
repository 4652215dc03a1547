; Vulkan passes no bfloat between stages, even as a built-in.
; FLAGS: --spirv-ext=+SPV_KHR_bfloat16
; ERROR: cannot hold a boolean or a `bfloat`
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@shade = external hidden thread_local addrspace(7) externally_initialized constant bfloat, !spirv.Decorations !{!{i32 11, i32 15}}
@color = external hidden thread_local addrspace(8) global float, !spirv.Decorations !0

define void @main() "hlsl.shader"="pixel" {
  %shade = load bfloat, ptr addrspace(7) @shade
  %color = fpext bfloat %shade to float
  store float %color, ptr addrspace(8) @color
  ret void
}

!0 = !{!{i32 30, i32 0}}
