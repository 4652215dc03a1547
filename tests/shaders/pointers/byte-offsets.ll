; Byte offsets and strides find the members of a structured buffer, with no second view of it.
; IN: 1 101 102 103 104 105 106 107 108 109 110 111
; OUT: 107 108 109 110 111 105 106
; HAS: ArrayStride 24
; HAS: OpMemberDecorate \S+ 2 Offset 16
; HAS: NonWritable
; LACKS: Aliased|Int64|Int8
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%records = type target("spirv.VulkanBuffer", [0 x { i32, <3 x i32>, [2 x float] }], 12, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %records = call %records @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(%records %records, i32 0)
  %index = load i32, ptr addrspace(11) %first
  %wide = zext i32 %index to i64
  %record = getelementptr [24 x i8], ptr addrspace(11) %first, i64 %wide
  %vector_at = getelementptr i8, ptr addrspace(11) %record, i64 4
  %vector = load <3 x i32>, ptr addrspace(11) %vector_at, align 4
  store <3 x i32> %vector, ptr addrspace(11) %out, align 4
  %floats_at = getelementptr i8, ptr addrspace(11) %record, i64 16
  %floats = load i32, ptr addrspace(11) %floats_at
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %floats, ptr addrspace(11) %out3, align 4
  %last_at = getelementptr i8, ptr addrspace(11) %record, i64 20
  %last = load float, ptr addrspace(11) %last_at
  %out4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  store float %last, ptr addrspace(11) %out4, align 4
  %across_at = getelementptr i8, ptr addrspace(11) %record, i64 -4
  %across = load <2 x i32>, ptr addrspace(11) %across_at, align 4
  %out5 = getelementptr i32, ptr addrspace(11) %out, i32 5
  store <2 x i32> %across, ptr addrspace(11) %out5, align 4
  ret void
}
