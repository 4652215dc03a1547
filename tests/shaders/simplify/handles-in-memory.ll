; A constructor builds a handle from a binding number in memory, through `this`, and keeps it in a
; global. The entry point copies it and passes it by value.
; OUT: 0 0 7
; LACKS: OpVariable .* (Function|Private)
; LACKS: OpFunctionCall
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
%wrapper = type { i32, %buffer }
@output = internal global %wrapper poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

define linkonce_odr hidden void @construct(ptr %this, i32 %binding) {
  %this.slot = alloca ptr
  %binding.slot = alloca i32
  store ptr %this, ptr %this.slot
  store i32 %binding, ptr %binding.slot
  %self = load ptr, ptr %this.slot
  %given = load i32, ptr %binding.slot
  %number = sub i32 %given, 5
  %handle = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 %number, i32 1, i32 0, ptr @name)
  %member = getelementptr %wrapper, ptr %self, i32 0, i32 1
  store %buffer %handle, ptr %member
  store i32 2, ptr %self
  ret void
}

define internal void @start() {
  call void @construct(ptr @output, i32 5)
  ret void
}

define hidden void @write(ptr byval(%wrapper) %copy, i32 %value) {
  %index = load i32, ptr %copy
  store i32 0, ptr %copy
  %member = getelementptr i8, ptr %copy, i64 8
  %handle = load %buffer, ptr %member
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %handle, i32 %index)
  store i32 %value, ptr addrspace(11) %cell
  ret void
}

define void @main() "hlsl.shader"="compute" {
  %local = alloca %wrapper
  call void @llvm.memcpy(ptr %local, ptr @output, i64 16, i1 false)
  call void @write(ptr byval(%wrapper) %local, i32 6)
  call void @write(ptr byval(%wrapper) %local, i32 7)
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
