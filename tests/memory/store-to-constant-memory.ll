; SPIR-V has no store to constant memory, even on a path that is never taken.
; ERROR: addrspace\(2\) cannot be written
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(2) %table) {
  store i32 1, ptr addrspace(2) %table
  ret void
}
