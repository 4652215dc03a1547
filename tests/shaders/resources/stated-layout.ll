; `spirv.Layout` gives the offsets. An index that can reach any member reads rows of words.
; IN: 6 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131
; OUT: 105 106 106
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%cbuffer = type target("spirv.VulkanBuffer", target("spirv.Layout", { i32, <2 x float> }, 28, 0, 20), 2, 0)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %handle = call %cbuffer @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  %base = call ptr addrspace(12) @llvm.spv.resource.getbasepointer(%cbuffer %handle)
  %pair_at = call ptr addrspace(12) @llvm.spv.resource.getpointer(%cbuffer %handle, i32 1)
  %pair = load <2 x float>, ptr addrspace(12) %pair_at, align 4
  store <2 x float> %pair, ptr addrspace(11) %out, align 4
  %index = load i32, ptr addrspace(12) %base
  %any = getelementptr i32, ptr addrspace(12) %base, i32 %index
  %x = load i32, ptr addrspace(12) %any
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %x, ptr addrspace(11) %out2, align 4
  ret void
}
