; Vulkan leaves OpSRem undefined for negative operands, and has no OpOrdered.
; LACKS: OpSRem
; IN: 7 -7 7 -7
; IN: 3 3 -3 -3
; IN: 0x3f800000 0x7fc00000
; OUT: 1 -1 1 -1
; OUT: 1 0
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %a.at = call ptr addrspace(11) @in(i32 0)
  %a = load <4 x i32>, ptr addrspace(11) %a.at, align 4
  %b.at = call ptr addrspace(11) @in(i32 4)
  %b = load <4 x i32>, ptr addrspace(11) %b.at, align 4
  %x.at = call ptr addrspace(11) @in(i32 8)
  %x = load <2 x float>, ptr addrspace(11) %x.at, align 4

  %rest = srem <4 x i32> %a, %b
  %rest.at = call ptr addrspace(11) @out(i32 0)
  store <4 x i32> %rest, ptr addrspace(11) %rest.at, align 4
  %is.ordered = fcmp ord <2 x float> %x, zeroinitializer
  %ordered = zext <2 x i1> %is.ordered to <2 x i32>
  %ordered.at = call ptr addrspace(11) @out(i32 4)
  store <2 x i32> %ordered, ptr addrspace(11) %ordered.at, align 4
  ret void
}

define internal ptr addrspace(11) @out(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

define internal ptr addrspace(11) @in(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
