; A break out of two loops at once, with a value that only the inner one has.
; IN: 3 8 1 5 9 2
; OUT: 4 9
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %in = call %buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  br label %rows
rows:
  %row = phi i32 [ 0, %entry ], [ %next_row, %row_done ]
  br label %columns
columns:
  %column = phi i32 [ 0, %rows ], [ %next_column, %column_done ]
  %index = add i32 %row, %column
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %in, i32 %index)
  %value = load i32, ptr addrspace(11) %cell
  %is_large = icmp ugt i32 %value, 8
  br i1 %is_large, label %found, label %column_done
column_done:
  %next_column = add i32 %column, 1
  %has_columns = icmp ult i32 %next_column, 3
  br i1 %has_columns, label %columns, label %row_done
row_done:
  %next_row = add i32 %row, 3
  %has_rows = icmp ult i32 %next_row, 9
  br i1 %has_rows, label %rows, label %done
found:
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %out, i32 0)
  store i32 %index, ptr addrspace(11) %first
  %again = load i32, ptr addrspace(11) %cell
  %second = call ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer %out, i32 1)
  store i32 %again, ptr addrspace(11) %second
  br label %done
done:
  ret void
}

declare %buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%buffer, i32)
