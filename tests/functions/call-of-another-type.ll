; Arguments and results keep the bits that both types have, and a surplus argument is dropped.
; IN: 0x3f800001
; OUT: 0x3f800002 5 6
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @next(i32 %x) noinline {
  %next = add i32 %x, 1
  ret i32 %next
}

define internal spir_func i32 @write(ptr addrspace(4) %to, { i32, i32 } %pair) noinline {
  store { i32, i32 } %pair, ptr addrspace(4) %to
  ret i32 0
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i64, ptr addrspace(1) %in
  %next = call spir_func float (...) @next(i64 %x, i32 99)
  store float %next, ptr addrspace(1) %out
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  call spir_func void @write(ptr addrspace(1) %out1, i64 u0x600000005)
  ret void
}
