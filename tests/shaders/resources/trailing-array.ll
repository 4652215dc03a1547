; An array without a bound follows a header, and an index into it must not find the header.
; IN: 2 10 11 12
; OUT: 12
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%list = type target("spirv.VulkanBuffer", { i32, [0 x i32] }, 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %list = call %list @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %header = call ptr addrspace(11) @llvm.spv.resource.getbasepointer(%list %list)
  %index = load i32, ptr addrspace(11) %header
  %cell = getelementptr { i32, [0 x i32] }, ptr addrspace(11) %header, i32 0, i32 1, i32 %index
  %item = load i32, ptr addrspace(11) %cell
  store i32 %item, ptr addrspace(11) %out
  ret void
}
