; Each invocation reads its own element of an unbounded array of buffers.
; IN: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131
; OUT: 113 109 105 101
; HAS: OpCapability RuntimeDescriptorArray
; HAS: OpCapability StorageBufferArrayNonUniformIndexing
; HAS: OpDecorate \S+ NonUniform
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %marked = call i32 @llvm.spv.resource.nonuniformindex(i32 %lane)
  %index = sub i32 3, %marked
  %buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 0, i32 %index, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %buffer, i32 1)
  %x = load i32, ptr addrspace(11) %cell
  %own = getelementptr i32, ptr addrspace(11) %out, i32 %lane
  store i32 %x, ptr addrspace(11) %own
  ret void
}
