; `printf` is an instruction, which needs to see each of its arguments.
; ERROR: `musttail` cannot hand variable arguments on to a builtin
target triple = "spirv64-unknown-unknown"

declare spir_func i32 @printf(ptr addrspace(2), ...)

define spir_func i32 @report(ptr addrspace(2) %format, ...) {
  %result = musttail call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format, ...)
  ret i32 %result
}
