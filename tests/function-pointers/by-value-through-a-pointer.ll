; The callee changes its own copy, and sees the caller's bytes.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; PoCL has no function pointers.
; RUNTIME: intel
; IN: 1
; OUT: 21 20
target triple = "spirv64-unknown-unknown"

define internal i32 @bump(ptr byval([8 x i32]) %copy) noinline {
  %place = getelementptr i32, ptr %copy, i64 5
  %old = load i32, ptr %place
  %new = add i32 %old, 1
  store volatile i32 %new, ptr %place
  ret i32 %new
}

define internal i32 @first(ptr byval([8 x i32]) %copy) noinline {
  %x = load i32, ptr %copy
  ret i32 %x
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %numbers = alloca [8 x i32]
  %place = getelementptr i32, ptr %numbers, i64 5
  store i32 20, ptr %place
  %choice = load i32, ptr addrspace(1) %in
  %bumps = icmp ne i32 %choice, 0
  %callee = select i1 %bumps, ptr @bump, ptr @first
  %result = call i32 %callee(ptr byval([8 x i32]) %numbers)
  %kept = load i32, ptr %place
  store i32 %result, ptr addrspace(1) %out
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %kept, ptr addrspace(1) %second
  ret void
}
