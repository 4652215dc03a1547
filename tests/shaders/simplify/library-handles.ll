; An exported function learns its handle from the constructor, whose other effects it must not
; repeat: here, setting the count to 77.
; HAS: LinkageAttributes "bump" Export
; HAS: Binding 3
; LACKS: OpConstant \S+ 77
; LACKS: "start"
target triple = "spirv1.6-unknown-vulkan1.3-library"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@handle = internal global %buffer poison
@count = internal addrspace(10) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

define internal void @start() {
  %made = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store %buffer %made, ptr @handle
  store i32 77, ptr addrspace(10) @count
  ret void
}

define void @bump() {
  %old = load i32, ptr addrspace(10) @count
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(10) @count
  %buffer = load %buffer, ptr @handle
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %buffer, i32 0)
  store i32 %new, ptr addrspace(11) %cell
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
