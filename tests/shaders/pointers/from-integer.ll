; ERROR: cannot make a pointer from an integer
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %address = load i64, ptr addrspace(11) %in, align 4
  %pointer = inttoptr i64 %address to ptr addrspace(11)
  store i32 1, ptr addrspace(11) %pointer
  ret void
}
