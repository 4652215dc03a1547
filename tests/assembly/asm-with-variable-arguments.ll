; LLVM has no variadic assembly either.
; FLAGS: --spirv-ext=+SPV_INTEL_inline_assembly
; ERROR: inline assembly cannot take a variable number of arguments
target triple = "spirv64-unknown-unknown"

define spir_func void @f(i32 %x) {
  call void (i32, ...) asm "", "r"(i32 %x)
  ret void
}
