; Vulkan has no struct with these offsets, so the buffer is seen as words. Its length is in elements.
; IN: 0 0 0 7 0x22222222 0x11111111
; OUT: 0x22222222 0x11111111 341 4096
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%records = type target("spirv.VulkanBuffer", [0 x <{ i32, double }>], 12, 0)
%bytes = type target("spirv.VulkanBuffer", [0 x i8], 12, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %records = call %records @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %record = call ptr addrspace(11) @llvm.spv.resource.getpointer(%records %records, i32 1)
  %whole = load <{ i32, double }>, ptr addrspace(11) %record, align 4
  %double = extractvalue <{ i32, double }> %whole, 1
  store double %double, ptr addrspace(11) %out, align 4
  %count = call i32 @llvm.spv.resource.getdimensions.x(%records %records)
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %count, ptr addrspace(11) %out2, align 4
  %bytes = call %bytes @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %size = call i32 @llvm.spv.resource.getdimensions.x(%bytes %bytes)
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %size, ptr addrspace(11) %out3, align 4
  ret void
}
