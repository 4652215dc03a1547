; The typed forms of `alloca` and `getelementptr`, with fixed and run-time indices.
; IN: 1
; OUT: 5 6
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
%record = type { i32, [2 x i32] }

define void @main() "hlsl.shader"="compute" {
  %record = call elementtype(%record) ptr @llvm.structured.alloca.p0()
  %head = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype(%record) %record, i32 0)
  %last = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype(%record) %record, i64 1, i32 1)
  store i32 5, ptr %head
  store i32 6, ptr %last
  %first = load i32, ptr %record
  call void @put(i32 0, i32 %first)
  %index = call i32 @get(i32 0)
  %element = call ptr (ptr, ...) @llvm.structured.gep.p0(ptr elementtype(%record) %record, i32 1, i32 %index)
  %chosen = load i32, ptr %element
  call void @put(i32 1, i32 %chosen)
  ret void
}

declare ptr @llvm.structured.alloca.p0()
declare ptr @llvm.structured.gep.p0(ptr, ...)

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
