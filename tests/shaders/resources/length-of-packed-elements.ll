; Elements of 6 bytes need not fill a whole number of words, so their length is counted in halves.
; The runner's buffer has 4,096 bytes.
; HAS: ArrayStride 2
; OUT: 682
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%packed = type target("spirv.VulkanBuffer", [0 x <{ i16, i32 }>], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %packed = call %packed @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %length = call i32 @llvm.spv.resource.getdimensions.x(%packed %packed)
  store i32 %length, ptr addrspace(11) %out
  ret void
}
