; A call through an alias is inlined, and a variable is the same under both its names.
; IN: 20
; OUT: 43
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@count = internal addrspace(10) global i32 3
@tally = internal alias i32, ptr addrspace(10) @count
@first = alias void (i32), ptr @add
@second = internal alias void (i32), ptr @first

define internal void @add(i32 %n) {
  %old = load i32, ptr addrspace(10) @tally
  %new = add i32 %old, %n
  store i32 %new, ptr addrspace(10) @tally
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %outputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 0)
  %inputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %inputs, i32 0)
  %x = load i32, ptr addrspace(11) %in
  call void @first(i32 %x)
  call void @second(i32 %x)
  %y = load i32, ptr addrspace(10) @count
  store i32 %y, ptr addrspace(11) %out
  ret void
}
