; A trap also ends a work-item that got there through a function pointer, which PoCL lacks.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; RUNTIME: intel
; IN: 1
; OUT: 5 0
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @fine(i32 %x) {
  ret i32 5
}

define internal spir_func i32 @fatal(i32 %x) {
  call void @llvm.trap()
  ret i32 6
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %is.set = icmp ne i32 %x, 0
  %first = select i1 %is.set, ptr @fine, ptr @fatal
  %second = select i1 %is.set, ptr @fatal, ptr @fine
  %five = call spir_func i32 %first(i32 %x)
  store i32 %five, ptr addrspace(1) %out
  call spir_func i32 %second(i32 %x)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 7, ptr addrspace(1) %out1
  ret void
}
