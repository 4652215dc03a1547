; Eight invocations count in shared memory, and meet at a barrier.
; HAS: OpControlBarrier %uint_2 %uint_2 %uint_264
; OUT: 28 28 28 28 28 28 28 28
; OUT: 8 8 8 8 8 8 8 8
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

@total = external hidden addrspace(3) global i32

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()

  %is.first = icmp eq i32 %id, 0
  br i1 %is.first, label %clear, label %count
clear:
  store i32 0, ptr addrspace(3) @total
  br label %count
count:
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %old = call i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3) @total, i32 %id)
  call void @llvm.spv.all.memory.barrier.with.group.sync()
  %sum = load i32, ptr addrspace(3) @total
  %sum.at = call ptr addrspace(11) @out(i32 %id)
  store i32 %sum, ptr addrspace(11) %sum.at, align 4
  %size = call i64 @llvm.spv.global.size.i64(i32 0)
  %narrow = trunc i64 %size to i32
  %narrow.index = add i32 %id, 8
  %narrow.at = call ptr addrspace(11) @out(i32 %narrow.index)
  store i32 %narrow, ptr addrspace(11) %narrow.at, align 4
  ret void
}

define internal ptr addrspace(11) @out(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
declare void @llvm.spv.group.memory.barrier.with.group.sync()
declare i32 @llvm.spv.interlocked.add.i32.p3(ptr addrspace(3), i32)
declare void @llvm.spv.all.memory.barrier.with.group.sync()
declare i64 @llvm.spv.global.size.i64(i32)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
