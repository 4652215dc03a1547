; Loads, stores and atomics through pointers to texels, one of which may be to a buffer instead.
; IN: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131
; OUT: 102 101 102 103 10
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%source = type target("spirv.Image", i32, 5, 2, 0, 0, 1, 33)
%target = type target("spirv.Image", i32, 5, 2, 0, 0, 2, 33)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %source = call %source @llvm.spv.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr @name)
  %target = call %target @llvm.spv.resource.handlefrombinding(i32 0, i32 6, i32 1, i32 0, ptr @name)
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%source %source, i32 %lane)
  %word = getelementptr i32, ptr addrspace(11) %in, i32 2
  %is_first = icmp eq i32 %lane, 0
  %either = select i1 %is_first, ptr addrspace(11) %word, ptr addrspace(11) %texel
  %x = load float, ptr addrspace(11) %either
  %own = call ptr addrspace(11) @llvm.spv.resource.getpointer(%target %target, i32 %lane)
  store float %x, ptr addrspace(11) %own
  %total = call ptr addrspace(11) @llvm.spv.resource.getpointer(%target %target, i32 4)
  %step = add i32 %lane, 1
  atomicrmw add ptr addrspace(11) %total, i32 %step monotonic
  ret void
}
