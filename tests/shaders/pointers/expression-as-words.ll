; An index can reach either member, so the variable is words, and no word is known for the first.
; ERROR: an initializer with an expression can be accessed only by its members
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@other = internal addrspace(10) global i32 0
@pair = internal addrspace(10) global { i32, float } { i32 ptrtoint (ptr addrspace(10) @other to i32), float 5.0 }
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %index = load i32, ptr addrspace(11) %out
  %cell = getelementptr i32, ptr addrspace(10) @pair, i32 %index
  %word = load i32, ptr addrspace(10) %cell
  store i32 %word, ptr addrspace(11) %out
  ret void
}
