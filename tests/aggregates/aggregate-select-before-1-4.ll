; SPIR-V 1.0 has no OpSelect of a struct.
; FLAGS: -mtriple=spirv64v1.0
; IN: 1 2
; OUT: 1 2
; LACKS: OpSelect
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = load { i32, i32 }, ptr addrspace(1) %in
  %first = extractvalue { i32, i32 } %pair, 0
  %is.set = icmp ne i32 %first, 0
  %chosen = select i1 %is.set, { i32, i32 } %pair, { i32, i32 } zeroinitializer
  store { i32, i32 } %chosen, ptr addrspace(1) %out
  ret void
}
