; The host would know the kernel as `k`.
; ERROR: the name @"k\\00x" has a zero byte
target triple = "spirv64-unknown-unknown"

define spir_kernel void @"k\00x"() {
  ret void
}
