; Inlining shows that the loop's slot is not kept. The callee's slots, whose addresses meet in a
; select, are freed by its return.
; IN: 4
; OUT: 22
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal i32 @pick(ptr %from) {
  %even = alloca i32
  %odd = alloca i32
  %n = load i32, ptr %from
  store i32 %n, ptr %even
  store i32 10, ptr %odd
  %is_odd = trunc i32 %n to i1
  %chosen = select i1 %is_odd, ptr %odd, ptr %even
  %value = load i32, ptr %chosen
  ret i32 %value
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %outputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 0)
  %inputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %inputs, i32 0)
  %x = load i32, ptr addrspace(11) %in
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %slot = alloca i32
  store i32 %n, ptr %slot
  %value = call i32 @pick(ptr %slot)
  %total = add i32 %sum, %value
  %next = add i32 %n, 1
  %is_done = icmp eq i32 %next, %x
  br i1 %is_done, label %done, label %loop
done:
  store i32 %total, ptr addrspace(11) %out
  ret void
}
