; ERROR: a texture of three dimensions has no depth to compare
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%texture = type target("spirv.Image", float, 2, 2, 0, 0, 1, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %texture = call %texture @llvm.spv.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr @name)
  %sampler = call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr @name)
  %result = call float @llvm.spv.resource.samplecmplevelzero(%texture %texture, target("spirv.Sampler") %sampler, <3 x float> zeroinitializer, float 0.0, <3 x i32> zeroinitializer)
  store float %result, ptr addrspace(11) %out
  ret void
}
