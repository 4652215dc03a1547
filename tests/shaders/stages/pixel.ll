; Integers and doubles cannot be interpolated, and writing the depth has a mode.
; HAS: OpEntryPoint Fragment %main "main"
; HAS: OpExecutionMode %main OriginUpperLeft
; HAS: OpExecutionMode %main DepthReplacing
; HAS: OpDecorate %count Flat
; HAS: OpDecorate (%\w+) BuiltIn SubgroupSize[\s\S]*OpDecorate \1 Flat
; LACKS: OpDecorate %shade Flat
; HAS: OpCapability StorageInputOutput16
; HAS: OpDPdxFine %float
; HAS: OpDemoteToHelperInvocation
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

@count = external hidden thread_local addrspace(7) externally_initialized constant i32, !spirv.Decorations !0
@shade = external hidden thread_local addrspace(7) externally_initialized constant half, !spirv.Decorations !1
@depth = external hidden thread_local addrspace(8) global float, !spirv.Decorations !2

define void @main() "hlsl.shader"="pixel" {
  %n = load i32, ptr addrspace(7) @count
  %lanes = call i32 @llvm.spv.subgroup.size()
  %is.hidden = icmp ult i32 %n, %lanes
  br i1 %is.hidden, label %hide, label %draw
hide:
  call void @llvm.spv.discard()
  br label %draw
draw:
  %x = load half, ptr addrspace(7) @shade
  %slope = call half @llvm.spv.ddx.fine.f16(half %x)
  %wide = fpext half %slope to float
  store float %wide, ptr addrspace(8) @depth
  ret void
}

!0 = !{!{i32 30, i32 0}}
!1 = !{!{i32 30, i32 1}}
!2 = !{!{i32 11, i32 22}}

declare i32 @llvm.spv.subgroup.size()
declare void @llvm.spv.discard()
declare half @llvm.spv.ddx.fine.f16(half)
