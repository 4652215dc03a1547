; Free numbers go by the order of declaration. A handle that is never used takes one too.
; IN: 5
; OUT: 5 0 1 1
; HAS: OpDecorate %b_counter Binding 3
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%counter = type target("spirv.VulkanBuffer", i32, 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %explicit = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %unused = call %words @llvm.spv.resource.handlefromimplicitbinding(i32 7, i32 0, i32 1, i32 0, ptr @name)
  %out_buffer = call %words @llvm.spv.resource.handlefromimplicitbinding(i32 4, i32 0, i32 1, i32 0, ptr @name)
  %counter = call %counter @llvm.spv.resource.counterhandlefromimplicitbinding(%words %out_buffer, i32 9, i32 0)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %explicit, i32 0)
  %x = load i32, ptr addrspace(11) %in, align 4
  store i32 %x, ptr addrspace(11) %out, align 4
  %before = call i32 @llvm.spv.resource.updatecounter(%counter %counter, i8 1)
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store i32 %before, ptr addrspace(11) %out1, align 4
  %again = call i32 @llvm.spv.resource.updatecounter(%counter %counter, i8 1)
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %again, ptr addrspace(11) %out2, align 4
  %after = call i32 @llvm.spv.resource.updatecounter(%counter %counter, i8 -1)
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %after, ptr addrspace(11) %out3, align 4
  ret void
}
