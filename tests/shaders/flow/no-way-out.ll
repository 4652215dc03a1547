; A loop that never ends and a branch whose arms never meet both have a merge block all the same.
; IN: 0
; OUT: 1
; HAS: OpLoopMerge
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" {
entry:
  %way = call i32 @get(i32 0)
  switch i32 %way, label %never [ i32 0, label %done  i32 1, label %forever ]
forever:
  call void @put(i32 0, i32 2)
  br label %forever
never:
  unreachable
done:
  call void @put(i32 0, i32 1)
  ret void
}

define internal i32 @get(i32 %index) {
  %in = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %in, i32 %index)
  %value = load i32, ptr addrspace(11) %cell
  ret i32 %value
}

define internal void @put(i32 %index, i32 %value) {
  %out = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %out, i32 %index)
  store i32 %value, ptr addrspace(11) %cell
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
