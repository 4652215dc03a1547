; The constructor chooses its binding by the value that the variable starts with, not by a later one.
; HAS: Binding 5
target triple = "spirv1.6-unknown-vulkan1.3-library"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@binding = internal addrspace(10) global i32 5
@state = internal addrspace(10) global %words poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

define internal void @start() {
  %binding = load i32, ptr addrspace(10) @binding
  %made = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 %binding, i32 1, i32 0, ptr @name)
  store %words %made, ptr addrspace(10) @state
  ret void
}

define void @use() {
  store i32 6, ptr addrspace(10) @binding
  %buffer = load %words, ptr addrspace(10) @state
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %buffer, i32 0)
  store i32 1, ptr addrspace(11) %cell
  ret void
}
