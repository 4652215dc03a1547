; A pointer is one of a stack slot, a static variable, a buffer and null, by invocation.
; OUT: 11 22 33 99
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@static = internal addrspace(10) global i32 20
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %slot = alloca [2 x i32]
  store [2 x i32] [i32 0, i32 10], ptr %slot
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %own = getelementptr i32, ptr addrspace(11) %out, i32 %lane
  store i32 30, ptr addrspace(11) %own
  %in_slot = getelementptr i8, ptr %slot, i32 4
  %in_buffer = addrspacecast ptr addrspace(11) %own to ptr
  %is_second = icmp eq i32 %lane, 1
  %private = select i1 %is_second, ptr addrspacecast (ptr addrspace(10) @static to ptr), ptr %in_slot
  switch i32 %lane, label %chosen [ i32 2, label %third  i32 3, label %fourth ]
third:
  br label %chosen
fourth:
  br label %chosen
chosen:
  %pointer = phi ptr [ %private, %entry ], [ %in_buffer, %third ], [ null, %fourth ]
  %is_null = icmp eq ptr %pointer, null
  br i1 %is_null, label %done, label %update
update:
  %old = load i32, ptr %pointer
  %step = add i32 %lane, 1
  %new = add i32 %old, %step
  store i32 %new, ptr %pointer
  %again = load i32, ptr %pointer
  br label %done
done:
  %result = phi i32 [ 99, %chosen ], [ %again, %update ]
  store i32 %result, ptr addrspace(11) %own
  ret void
}
