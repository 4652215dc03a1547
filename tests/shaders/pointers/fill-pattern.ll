; A fill that a kernel would call a function for is a loop in place.
; IN: 3
; OUT: 0x3f800000 0x3f800000 0x3f800000 0
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %count = load i32, ptr addrspace(11) %in, align 4
  call void @llvm.experimental.memset.pattern.p11.f32.i32(ptr addrspace(11) align 4 %out, float 1.0, i32 %count, i1 false)
  ret void
}
