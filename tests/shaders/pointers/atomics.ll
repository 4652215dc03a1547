; Atomics on bytes, on a float through its bits, in a mixed struct, and on a stack slot.
; OUT: 4 0x40800000 4 9 4
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%bytes = type target("spirv.VulkanBuffer", [0 x i8], 12, 1)
@shared = external hidden addrspace(3) global { float, i32 }
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %slot = alloca [2 x i32]
  %bytes = call %bytes @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%bytes %bytes, i32 0)
  atomicrmw add ptr addrspace(11) %word, i32 1 monotonic
  %float = call ptr addrspace(11) @llvm.spv.resource.getpointer(%bytes %bytes, i32 4)
  atomicrmw fadd ptr addrspace(11) %float, float 1.0 monotonic
  %short = call ptr addrspace(11) @llvm.spv.resource.getpointer(%bytes %bytes, i32 16)
  atomicrmw add ptr addrspace(11) %short, i16 1 monotonic
  store atomic i32 0, ptr addrspace(3) @shared monotonic, align 4
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  atomicrmw add ptr addrspace(3) @shared, i32 1 monotonic
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %count = load i32, ptr addrspace(3) @shared
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %count, ptr addrspace(11) %out2, align 4
  store [2 x i32] [i32 5, i32 5], ptr %slot
  %index = and i32 %count, 1
  %own = getelementptr i32, ptr %slot, i32 %index
  atomicrmw umax ptr %own, i32 8 seq_cst
  cmpxchg ptr %own, i32 8, i32 9 seq_cst seq_cst
  %result = load atomic i32, ptr %own seq_cst, align 4
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %result, ptr addrspace(11) %out3, align 4
  ret void
}
