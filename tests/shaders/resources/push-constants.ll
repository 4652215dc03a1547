; A whole struct leaves the block member by member, and an entry point has only one block.
; IN: 1 101 102 103 104
; OUT: 102 1 101 102 103 104
; LACKS: (?s)OpVariable \S+ PushConstant.*OpVariable \S+ PushConstant
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%constants = type { i32, [2 x float], <2 x i32> }
@push = external hidden addrspace(13) externally_initialized global %constants
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %index = load i32, ptr addrspace(13) @push, align 1
  %element = getelementptr %constants, ptr addrspace(13) @push, i32 0, i32 1, i32 %index
  %x = load float, ptr addrspace(13) %element, align 4
  store float %x, ptr addrspace(11) %out, align 4
  %whole = load %constants, ptr addrspace(13) @push
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store %constants %whole, ptr addrspace(11) %out1, align 4
  ret void
}
