; One index runs over all the rows of a matrix, and another over the members of a struct.
; IN: 7 2
; OUT: 17 0x40400000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %matrix = alloca [4 x <3 x i32>]
  %record = alloca { i32, [1 x i32], float }
  %i = load i32, ptr addrspace(11) %in, align 4
  %j_at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %j = load i32, ptr addrspace(11) %j_at, align 4
  store <12 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>, ptr %matrix, align 4
  %cell = getelementptr i32, ptr %matrix, i32 %i
  %x = load i32, ptr %cell
  store i32 %x, ptr addrspace(11) %out, align 4
  store { i32, [1 x i32], float } { i32 1, [1 x i32] [i32 2], float 3.0 }, ptr %record
  %member = getelementptr i32, ptr %record, i32 %j
  %y = load i32, ptr %member
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out1, align 4
  ret void
}
