; The last round's slot is read after this round's has been written.
; ERROR: (?s)a shader has no stack for an `alloca` whose address may outlive.*%slot = alloca
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define internal i32 @previous(i32 %end) {
entry:
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %next, %loop ]
  %last = phi ptr [ null, %entry ], [ %slot, %loop ]
  %slot = alloca i32
  store i32 %n, ptr %slot
  %next = add i32 %n, 1
  %is_done = icmp eq i32 %next, %end
  br i1 %is_done, label %done, label %loop
done:
  %value = load i32, ptr %last
  ret i32 %value
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %outputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 0)
  %inputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %inputs, i32 0)
  %x = load i32, ptr addrspace(11) %in
  %y = call i32 @previous(i32 %x)
  store i32 %y, ptr addrspace(11) %out
  ret void
}
