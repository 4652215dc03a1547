; A slot that nothing writes is patched on entry, which needs no Initializer kernel.
; IN: 1
; OUT: 20
; LACKS: Initializer
target triple = "spirv64-unknown-unknown"

@ring = internal addrspace(1) global { [2 x i32], ptr addrspace(1) } { [2 x i32] [i32 10, i32 20], ptr addrspace(1) @ring }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %next = load ptr addrspace(1), ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @ring, i64 8)
  %index = load i32, ptr addrspace(1) %in
  %element = getelementptr i32, ptr addrspace(1) %next, i32 %index
  %value = load i32, ptr addrspace(1) %element
  store i32 %value, ptr addrspace(1) %out
  ret void
}
