; SPIR-V forbids a call to an entry point. Both stay entry points, with their own modes.
; IN: 20
; OUT: 41
; HAS: OpEntryPoint Kernel (%\w+) "double"(.|\n)*OpExecutionMode \1 LocalSize 8 1 1
target triple = "spirv64-unknown-unknown"

define spir_kernel void @double(ptr addrspace(1) %out, i32 %x) !reqd_work_group_size !{i32 8, i32 1, i32 1} {
  %twice = add i32 %x, %x
  store i32 %twice, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  call spir_kernel void @double(ptr addrspace(1) %out, i32 %x)
  atomicrmw add ptr addrspace(1) %out, i32 1 monotonic
  ret void
}
