; A static variable starts at its initializer, a constant table folds, and so does a branch on it.
; An array with a run-time index stays in memory.
; IN: 2
; OUT: 14 30
; LACKS: OpBranchConditional
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@total = internal addrspace(10) global { i32, i32 } { i32 1, i32 4 }
@table = private addrspace(10) constant [3 x i32] [i32 10, i32 20, i32 30]

define void @main() "hlsl.shader"="compute" {
entry:
  %local = alloca [3 x i32]
  call void @llvm.memcpy(ptr %local, ptr addrspace(10) @table, i64 12, i1 false)
  %first = load i32, ptr addrspace(10) @table
  %is_ten = icmp eq i32 %first, 10
  br i1 %is_ten, label %add, label %done
add:
  %old = load i32, ptr addrspace(10) getelementptr (i8, ptr addrspace(10) @total, i64 4)
  %new = add i32 %old, %first
  store i32 %new, ptr addrspace(10) @total
  br label %done
done:
  %sum = load i32, ptr addrspace(10) @total
  call void @put(i32 0, i32 %sum)
  %index = call i32 @get(i32 0)
  %element = getelementptr i32, ptr %local, i32 %index
  %chosen = load i32, ptr %element
  call void @put(i32 1, i32 %chosen)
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
