; No loop makes 128 bits atomic.
; ERROR: no atomic access of 128 bits
target triple = "spirv64-unknown-unknown"

define spir_func void @add(ptr addrspace(1) %cell) {
  atomicrmw add ptr addrspace(1) %cell, i128 1 monotonic
  ret void
}
