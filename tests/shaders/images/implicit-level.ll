; Image operands come in the order of their bits, and an offset of zero is left out.
; HAS: OpImageSampleImplicitLod .* Bias\|ConstOffset\|MinLod %float_1 %\w+ %float_2
; HAS: OpImageSampleDrefExplicitLod %float .* Lod %float_0\n
target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@a = external hidden thread_local addrspace(7) externally_initialized constant float, !spirv.Decorations !0
@b = external hidden thread_local addrspace(8) global float, !spirv.Decorations !0

define void @main() "hlsl.shader"="pixel" {
  %texture = call %Texture @llvm.spv.resource.handlefrombinding.texture(i32 0, i32 0, i32 1, i32 0, ptr null)
  %sampler = call %Sampler @llvm.spv.resource.handlefrombinding.sampler(i32 0, i32 1, i32 1, i32 0, ptr null)
  %x = load float, ptr addrspace(7) @a
  %at = insertelement <2 x float> zeroinitializer, float %x, i32 0
  %biased = call float @llvm.spv.resource.samplebias.clamp.f32(%Texture %texture, %Sampler %sampler, <2 x float> %at, float 1.0, <2 x i32> <i32 1, i32 -1>, float 2.0)
  %compared = call float @llvm.spv.resource.samplecmplevelzero.f32(%Texture %texture, %Sampler %sampler, <2 x float> %at, float %biased, <2 x i32> zeroinitializer)
  store float %compared, ptr addrspace(8) @b
  ret void
}

!0 = !{!1}
!1 = !{i32 30, i32 0}

declare %Texture @llvm.spv.resource.handlefrombinding.texture(i32, i32, i32, i32, ptr)
declare %Sampler @llvm.spv.resource.handlefrombinding.sampler(i32, i32, i32, i32, ptr)
declare float @llvm.spv.resource.samplebias.clamp.f32(%Texture, %Sampler, <2 x float>, float, <2 x i32>, float)
declare float @llvm.spv.resource.samplecmplevelzero.f32(%Texture, %Sampler, <2 x float>, float, <2 x i32>)
