; Each invocation writes its own byte of one word, in workgroup memory and in a buffer.
; OUT: 0x04030201 0x04030201
; HAS: OpAtomicAnd
; HAS: StorageBuffer8BitAccess
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@shared = external hidden addrspace(3) global [2 x float]
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %narrow = trunc i32 %lane to i8
  %byte = add i8 %narrow, 1
  %shared_at = getelementptr i8, ptr addrspace(3) @shared, i32 %lane
  store i8 %byte, ptr addrspace(3) %shared_at
  %byte_at = getelementptr i8, ptr addrspace(11) %out, i32 %lane
  store i8 %byte, ptr addrspace(11) %byte_at
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %word = load i32, ptr addrspace(3) @shared
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %word, ptr addrspace(11) %out1, align 4
  ret void
}
