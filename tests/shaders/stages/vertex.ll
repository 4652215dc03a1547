; A vertex shader's integer inputs are not Flat, and two variables for one built-in become one.
; HAS: OpEntryPoint Vertex
; HAS: BuiltIn Position
; LACKS: Flat
; LACKS: BuiltIn VertexIndex[\s\S]*BuiltIn VertexIndex
target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@index = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !0
@again = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !0
@position = external hidden thread_local addrspace(8) global <4 x float>, !spirv.Decorations !1

define void @main() "hlsl.shader"="vertex" {
  %first = load i32, ptr addrspace(7) @index
  %second = load i32, ptr addrspace(7) @again
  %sum = add i32 %first, %second
  %x = uitofp i32 %sum to float
  %corner = insertelement <4 x float> zeroinitializer, float %x, i32 0
  store <4 x float> %corner, ptr addrspace(8) @position
  ret void
}

!0 = !{!{i32 11, i32 42}}
!1 = !{!{i32 11, i32 0}}
