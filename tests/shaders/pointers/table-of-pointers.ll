; Pointers lie in an array that is copied, and then indexed at run time.
; IN: 1 0 102 103
; OUT: 103 7
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %table = alloca [2 x ptr]
  %copy = alloca [2 x ptr]
  %local = alloca i32
  store i32 7, ptr %local
  %third = getelementptr i32, ptr addrspace(11) %in, i32 2
  %flat = addrspacecast ptr addrspace(11) %third to ptr
  %partial = insertvalue [2 x ptr] poison, ptr %local, 0
  %both = insertvalue [2 x ptr] %partial, ptr %flat, 1
  store volatile [2 x ptr] %both, ptr %table
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %copy, ptr align 8 %table, i32 16, i1 true)
  %i = load i32, ptr addrspace(11) %in, align 4
  %j_at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %j = load i32, ptr addrspace(11) %j_at, align 4
  %first_at = getelementptr ptr, ptr %copy, i32 %i
  %first = load ptr, ptr %first_at
  %after = getelementptr i32, ptr %first, i32 1
  %x = load i32, ptr %after
  store i32 %x, ptr addrspace(11) %out, align 4
  %second_at = getelementptr ptr, ptr %copy, i32 %j
  %second = load ptr, ptr %second_at
  %y = load i32, ptr %second
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %y, ptr addrspace(11) %out1, align 4
  ret void
}
