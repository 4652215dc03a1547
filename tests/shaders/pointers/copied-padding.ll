; The padding of a struct is memory like any other, once something looks at it.
; IN: 1 0x11223344 0x55667788
; OUT: 0x11223344 0x55667788
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %first = alloca [2 x { i16, i32 }]
  %second = alloca [2 x { i16, i32 }]
  %index = load i32, ptr addrspace(11) %in, align 4
  %from = getelementptr i32, ptr addrspace(11) %in, i32 1
  %element = getelementptr { i16, i32 }, ptr %first, i32 %index
  call void @llvm.memcpy.p0.p11.i32(ptr align 4 %element, ptr addrspace(11) align 4 %from, i32 8, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %second, ptr align 4 %first, i32 16, i1 false)
  %copied = getelementptr { i16, i32 }, ptr %second, i32 %index
  %both = load <2 x i32>, ptr %copied, align 4
  store <2 x i32> %both, ptr addrspace(11) %out, align 4
  ret void
}
