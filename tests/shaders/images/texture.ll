; Fetches, samples, gathers and measures a texture whose texel at (x, y) is 4y + x.
; IN: 0x0 0x3f800000 0x40000000 0x40400000 0x40800000 0x40a00000 0x40c00000 0x40e00000 0x41000000 0x41100000 0x41200000 0x41300000 0x41400000 0x41500000 0x41600000 0x41700000
; OUT: 0x41200000
; OUT: 0x40e00000 0x0
; OUT: 0x41100000 0x41200000 0x40c00000 0x40a00000
; OUT: 4 4 1
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %first.at = call ptr addrspace(11) @in(i32 0)
  %first = load float, ptr addrspace(11) %first.at, align 4

  %texture = call %Texture @llvm.spv.resource.handlefrombinding.texture(i32 0, i32 7, i32 1, i32 0, ptr null)
  %sampler = call %Sampler @llvm.spv.resource.handlefrombinding.sampler(i32 0, i32 9, i32 1, i32 0, ptr null)
  %fetched = call float @llvm.spv.resource.load.level.f32(%Texture %texture, <2 x i32> <i32 1, i32 2>, i32 0, <2 x i32> <i32 1, i32 0>)
  %fetched.at = call ptr addrspace(11) @out(i32 0)
  store float %fetched, ptr addrspace(11) %fetched.at, align 4
  %sampled = call <2 x float> @llvm.spv.resource.samplelevel.v2f32(%Texture %texture, %Sampler %sampler, <2 x float> <float 0.875, float 0.375>, float %first, <2 x i32> zeroinitializer)
  %sampled.at = call ptr addrspace(11) @out(i32 1)
  store <2 x float> %sampled, ptr addrspace(11) %sampled.at, align 4
  %gathered = call <4 x float> @llvm.spv.resource.gather.v4f32(%Texture %texture, %Sampler %sampler, <2 x float> splat (float 0.5), i32 0, <2 x i32> zeroinitializer)
  %gathered.at = call ptr addrspace(11) @out(i32 3)
  store <4 x float> %gathered, ptr addrspace(11) %gathered.at, align 4
  %size = call <3 x i32> @llvm.spv.resource.getdimensions.levels.xy(%Texture %texture, i32 0)
  %size.at = call ptr addrspace(11) @out(i32 7)
  store <3 x i32> %size, ptr addrspace(11) %size.at, align 4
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

declare %Texture @llvm.spv.resource.handlefrombinding.texture(i32, i32, i32, i32, ptr)
declare %Sampler @llvm.spv.resource.handlefrombinding.sampler(i32, i32, i32, i32, ptr)
declare float @llvm.spv.resource.load.level.f32(%Texture, <2 x i32>, i32, <2 x i32>)
declare <2 x float> @llvm.spv.resource.samplelevel.v2f32(%Texture, %Sampler, <2 x float>, float, <2 x i32>)
declare <4 x float> @llvm.spv.resource.gather.v4f32(%Texture, %Sampler, <2 x float>, i32, <2 x i32>)
declare <3 x i32> @llvm.spv.resource.getdimensions.levels.xy(%Texture, i32)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
