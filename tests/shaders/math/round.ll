; `llvm.round` takes halves away from zero, which GLSL's Round need not.
; LACKS: \bRound\b
; IN: 0x3f000000 0xc0200000 0x3effffff 0x4b000001
; OUT: 0x3f800000 0xc0400000 0x0 0x4b000001
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load <4 x float>, ptr addrspace(11) %x.at, align 4

  %r = call <4 x float> @llvm.round.v4f32(<4 x float> %x)
  %r.at = call ptr addrspace(11) @out(i32 0)
  store <4 x float> %r, ptr addrspace(11) %r.at, align 4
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

declare <4 x float> @llvm.round.v4f32(<4 x float>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
