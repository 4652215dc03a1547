; A pointer walks over structs until it equals the end, and the buffer keeps its declared type.
; IN: 1 2 3 4 5 6 7 8 9 10 11 12
; OUT: 15 36
; LACKS: Aliased|VariablePointers
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%records = type target("spirv.VulkanBuffer", [0 x { float, i32, float }], 12, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %records = call %records @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %begin = call ptr addrspace(11) @llvm.spv.resource.getpointer(%records %records, i32 0)
  %end = call ptr addrspace(11) @llvm.spv.resource.getpointer(%records %records, i32 3)
  br label %loop
loop:
  %record = phi ptr addrspace(11) [ %begin, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %new_sum, %loop ]
  %middle_at = getelementptr i8, ptr addrspace(11) %record, i64 4
  %middle = load i32, ptr addrspace(11) %middle_at, align 1
  %new_sum = add i32 %sum, %middle
  %next = getelementptr i8, ptr addrspace(11) %record, i64 12
  %is_last = icmp eq ptr addrspace(11) %next, %end
  br i1 %is_last, label %done, label %loop
done:
  store i32 %new_sum, ptr addrspace(11) %out, align 4
  %from = ptrtoint ptr addrspace(11) %begin to i64
  %to = ptrtoint ptr addrspace(11) %next to i64
  %distance = sub i64 %to, %from
  %bytes = trunc i64 %distance to i32
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %bytes, ptr addrspace(11) %out1, align 4
  ret void
}
