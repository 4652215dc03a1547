; Stripping leaves the names that linking and launching need.
; ARGS: --strip-names
; HAS: OpEntryPoint Kernel %\w+ "test"
; HAS: LinkageAttributes "shared" Export
; LACKS: OpName
; OUT: 7
target triple = "spirv64-unknown-unknown"

%box = type { i32 }
@shared = addrspace(1) global i32 0
@hidden = internal addrspace(2) constant %box { i32 7 }

define internal spir_func i32 @helper() {
  %value = load i32, ptr addrspace(2) @hidden
  ret i32 %value
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %value = call spir_func i32 @helper()
  store i32 %value, ptr addrspace(1) %out
  ret void
}
