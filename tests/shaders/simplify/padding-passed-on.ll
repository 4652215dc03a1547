; A variable that is split into values still hands on what a copy has put in its padding.
; LACKS: OpVariable \S+ Function
; IN: 0x11223344 0x55667788 0x99aabbcc
; OUT: 0x11223344 0x55667788 0x99aabbcc
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %union = alloca { i8, i32, i16 }
  call void @llvm.memcpy.p0.p11.i32(ptr align 4 %union, ptr addrspace(11) align 4 %in, i32 12, i1 false)
  call void @llvm.memcpy.p11.p0.i32(ptr addrspace(11) align 4 %out, ptr align 4 %union, i32 12, i1 false)
  ret void
}
