; ARGS: --env opencl2.0
; HAS: Version: 1.0
; HAS: OpCapability GenericPointer
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out) {
  %generic = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
  store i32 1, ptr addrspace(4) %generic
  ret void
}
