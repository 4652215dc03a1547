; Handles that stay in memory are set too.
; HAS: Binding 2
; HAS: Binding 3
target triple = "spirv1.6-unknown-vulkan1.3-library"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@state = internal addrspace(10) global [2 x %words] poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

define internal void @start() {
  %made = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %words %made, ptr addrspace(10) @state
  %other = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  store %words %other, ptr addrspace(10) getelementptr (%words, ptr addrspace(10) @state, i32 1)
  ret void
}

define void @use(i32 %index) {
  %at = getelementptr %words, ptr addrspace(10) @state, i32 %index
  %buffer = load %words, ptr addrspace(10) %at
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %buffer, i32 0)
  store i32 1, ptr addrspace(11) %cell
  ret void
}
