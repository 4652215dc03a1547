; Vulkan has neither sequential consistency nor a scope beyond the device.
; HAS: OpAtomicIAdd %uint %\w+ %uint_1 %uint_2376
; OUT: 5
; OUT: 7
; OUT: 1
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %cell = call ptr addrspace(11) @out(i32 9)
  store atomic i32 5, ptr addrspace(11) %cell seq_cst, align 4
  %added = atomicrmw add ptr addrspace(11) %cell, i32 2 seq_cst
  %added.at = call ptr addrspace(11) @out(i32 0)
  store i32 %added, ptr addrspace(11) %added.at, align 4
  fence syncscope("singlethread") seq_cst
  %pair = cmpxchg ptr addrspace(11) %cell, i32 7, i32 1 monotonic seq_cst
  %swapped = extractvalue { i32, i1 } %pair, 0
  %swapped.at = call ptr addrspace(11) @out(i32 1)
  store i32 %swapped, ptr addrspace(11) %swapped.at, align 4
  %last = load atomic i32, ptr addrspace(11) %cell seq_cst, align 4
  %last.at = call ptr addrspace(11) @out(i32 2)
  store i32 %last, ptr addrspace(11) %last.at, align 4
  ret void
}

define internal ptr addrspace(11) @out(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
