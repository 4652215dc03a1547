; A variable that becomes a value brings the expression in its initializer along.
; OUT: 12
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@g = internal addrspace(3) global [4 x i32] undef
@end = internal addrspace(10) global i32 ptrtoint (ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @g, i32 3) to i32)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %outputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 0)
  %inputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %inputs, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %end = load i32, ptr addrspace(10) @end
  %distance = sub i32 %end, ptrtoint (ptr addrspace(3) @g to i32)
  store i32 %distance, ptr addrspace(11) %out
  ret void
}
