; A cbuffer's arrays have padded strides, and a member can follow right after the last element.
; IN: 2 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131
; OUT: 112 113 114 112
; HAS: ArrayStride 16
; HAS: OpMemberDecorate \S+ 2 Offset 52
; HAS: OpTypeArray %float %uint_3
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%padded = type <{ [2 x <{ float, target("spirv.Padding", 12) }>], float }>
%layout = type <{ i32, target("spirv.Padding", 12), %padded, <2 x i32>, float }>
%cbuffer = type target("spirv.VulkanBuffer", %layout, 2, 0)
@constants.cb = internal global %cbuffer poison
@index = external hidden addrspace(12) global i32
@array = external hidden addrspace(12) global %padded
@pair = external hidden addrspace(12) global <2 x i32>
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %handle = call %cbuffer @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @name)
  store %cbuffer %handle, ptr @constants.cb
  %index = load i32, ptr addrspace(12) @index
  %element = getelementptr [16 x i8], ptr addrspace(12) @array, i32 %index
  %x = load float, ptr addrspace(12) %element
  store float %x, ptr addrspace(11) %out, align 4
  %pair = load <2 x i32>, ptr addrspace(12) @pair, align 4
  %out1 = getelementptr i32, ptr addrspace(11) %out, i32 1
  store <2 x i32> %pair, ptr addrspace(11) %out1, align 4
  %y = load i32, ptr addrspace(12) getelementptr (i8, ptr addrspace(12) @array, i64 32)
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %y, ptr addrspace(11) %out3, align 4
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @constants.cb, ptr addrspace(12) @index, ptr addrspace(12) @array, ptr addrspace(12) @pair, null}
