; A texture is chosen among the elements of an array, so its sampled image is NonUniform too.
; HAS: OpCapability SampledImageArrayNonUniformIndexing
; HAS: (?s)OpDecorate (%\d+) NonUniform.*\1 = OpSampledImage
; LACKS: OpSwitch
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %first = call %texture @llvm.spv.resource.handlefrombinding(i32 0, i32 7, i32 3, i32 0, ptr @name)
  %last = call %texture @llvm.spv.resource.handlefrombinding(i32 0, i32 7, i32 3, i32 2, ptr @name)
  %sampler = call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr @name)
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %is_first = icmp eq i32 %lane, 0
  %texture = select i1 %is_first, %texture %first, %texture %last
  %color = call <4 x float> @llvm.spv.resource.samplelevel(%texture %texture, target("spirv.Sampler") %sampler, <2 x float> zeroinitializer, float 0.0, <2 x i32> zeroinitializer)
  store <4 x float> %color, ptr addrspace(11) %out, align 4
  ret void
}
