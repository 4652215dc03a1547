; Handles of different bindings lie in structs in a local array, which each invocation indexes.
; IN: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 125 126 127 128 129 130 131
; OUT: 101 110
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %table = alloca [2 x { %words, i32 }]
  %single = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %element = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 4, i32 2, ptr @name)
  %first = insertvalue { %words, i32 } { %words poison, i32 1 }, %words %single, 0
  %second = insertvalue { %words, i32 } { %words poison, i32 2 }, %words %element, 0
  store { %words, i32 } %first, ptr %table
  %second_at = getelementptr { %words, i32 }, ptr %table, i32 1
  store { %words, i32 } %second, ptr %second_at
  %lane = call i32 @llvm.spv.flattened.thread.id.in.group()
  %entry_at = getelementptr { %words, i32 }, ptr %table, i32 %lane
  %chosen = load { %words, i32 }, ptr %entry_at
  %buffer = extractvalue { %words, i32 } %chosen, 0
  %index = extractvalue { %words, i32 } %chosen, 1
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %buffer, i32 %index)
  %x = load i32, ptr addrspace(11) %cell
  %own = getelementptr i32, ptr addrspace(11) %out, i32 %lane
  store i32 %x, ptr addrspace(11) %own
  ret void
}
