; ARGS: --env opencl1.2
; ERROR: needs the capability GenericPointer, which OpenCL 1.2 lacks
; ERROR: %generic = addrspacecast
; ERROR: OpenCL 2.0 has it
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) {
  %generic = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  store i32 1, ptr addrspace(4) %generic
  ret void
}
