; Short and long copies and fills, of known and unknown length, and moves in both directions.
; IN: 3 101 102 103 104 105 106 107
; OUT: 101 101 102 103 0x03030303 0x03030303 105 106 107 107 0 0x0303
; LACKS: OpCopyMemorySized
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %large = alloca [300 x float]
  %count = load i32, ptr addrspace(11) %in, align 4
  %length = shl nuw i32 %count, 2
  %second = getelementptr i32, ptr addrspace(11) %in, i32 1
  call void @llvm.memcpy.p11.p11.i32(ptr addrspace(11) align 4 %out, ptr addrspace(11) align 4 %second, i32 %length, i1 false)
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  call void @llvm.memmove.p11.p11.i32(ptr addrspace(11) align 4 %out1, ptr addrspace(11) align 4 %out, i32 %length, i1 false)
  %byte = trunc i32 %count to i8
  call void @llvm.memset.p0.i32(ptr align 4 %large, i8 %byte, i32 1200, i1 false)
  %late = getelementptr [396 x i8], ptr %large, i32 %count
  %out4 = getelementptr i32, ptr addrspace(11) %out, i32 4
  call void @llvm.memcpy.p11.p0.i32(ptr addrspace(11) align 4 %out4, ptr align 4 %late, i32 8, i1 false)
  %fifth = getelementptr i32, ptr addrspace(11) %in, i32 4
  %out6 = getelementptr i32, ptr addrspace(11) %out, i32 6
  call void @llvm.memcpy.p11.p11.i32(ptr addrspace(11) align 4 %out6, ptr addrspace(11) align 4 %fifth, i32 16, i1 false)
  %out7 = getelementptr i32, ptr addrspace(11) %out, i32 7
  call void @llvm.memmove.p11.p11.i32(ptr addrspace(11) align 4 %out6, ptr addrspace(11) align 4 %out7, i32 %length, i1 false)
  %out11 = getelementptr i32, ptr addrspace(11) %out, i32 11
  call void @llvm.memcpy.p11.p0.i32(ptr addrspace(11) align 4 %out11, ptr align 4 %late, i32 2, i1 false)
  ret void
}
