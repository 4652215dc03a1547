; A ring of constants has to be patched, and so moves to global memory.
; RUNTIME: intel
; IN: 0
; OUT: 1
target triple = "spirv64-unknown-unknown"

@first = internal addrspace(2) constant { ptr addrspace(2), i32 } { ptr addrspace(2) @second, i32 1 }
@second = internal addrspace(2) constant { ptr addrspace(2), i32 } { ptr addrspace(2) @first, i32 2 }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %next = load ptr addrspace(2), ptr addrspace(2) @first
  %back = load ptr addrspace(2), ptr addrspace(2) %next
  %field = getelementptr i8, ptr addrspace(2) %back, i64 8
  %value = load i32, ptr addrspace(2) %field
  store i32 %value, ptr addrspace(1) %out
  ret void
}
