; Only a coordinate may have lanes to spare.
; ERROR: the image needs 2 of `float` here, not `<3 x float>`
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%texture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %texture = call %texture @llvm.spv.resource.handlefrombinding(i32 0, i32 7, i32 1, i32 0, ptr @name)
  %sampler = call target("spirv.Sampler") @llvm.spv.resource.handlefrombinding(i32 0, i32 9, i32 1, i32 0, ptr @name)
  %result = call <4 x float> @llvm.spv.resource.samplegrad(%texture %texture, target("spirv.Sampler") %sampler, <3 x float> zeroinitializer, <3 x float> zeroinitializer, <3 x float> zeroinitializer, <2 x i32> zeroinitializer)
  store <4 x float> %result, ptr addrspace(11) %out
  ret void
}
