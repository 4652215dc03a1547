; HLSL's `float1` is a vector of one lane.
; IN: 0xc0400000
; OUT: 0xbf800000
; OUT: 0x40400000
; OUT: -1
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load <1 x float>, ptr addrspace(11) %x.at, align 4

  %unit = call <1 x float> @llvm.spv.normalize.v1f32(<1 x float> %x)
  %unit.at = call ptr addrspace(11) @out(i32 0)
  store <1 x float> %unit, ptr addrspace(11) %unit.at, align 4
  %length = call float @llvm.spv.length.v1f32(<1 x float> %x)
  %length.at = call ptr addrspace(11) @out(i32 1)
  store float %length, ptr addrspace(11) %length.at, align 4
  %sign = call <1 x i32> @llvm.spv.sign.v1f32(<1 x float> %x)
  %sign.at = call ptr addrspace(11) @out(i32 2)
  store <1 x i32> %sign, ptr addrspace(11) %sign.at, align 4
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

declare <1 x float> @llvm.spv.normalize.v1f32(<1 x float>)
declare float @llvm.spv.length.v1f32(<1 x float>)
declare <1 x i32> @llvm.spv.sign.v1f32(<1 x float>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
