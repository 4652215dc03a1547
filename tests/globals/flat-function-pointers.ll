; A flat pointer can hold a function, in an initializer and on the stack. PoCL lacks the extension.
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers
; RUNTIME: intel
; IN: 1
; OUT: 49 14
target triple = "spirv64-unknown-unknown"

@operations = internal constant [2 x ptr] [ptr @double, ptr @square]

define internal spir_func i32 @double(i32 %x) {
  %result = add i32 %x, %x
  ret i32 %result
}

define internal spir_func i32 @square(i32 %x) {
  %result = mul i32 %x, %x
  ret i32 %result
}

define internal spir_func i32 @apply(ptr %slot) noinline {
  %operation = load ptr, ptr %slot
  %result = call spir_func i32 %operation(i32 7)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca ptr
  %index = load i32, ptr addrspace(1) %in
  %entry = getelementptr ptr, ptr @operations, i32 %index
  %first = call spir_func i32 @apply(ptr %entry)
  store i32 %first, ptr addrspace(1) %out
  store ptr @double, ptr %slot
  %second = call spir_func i32 @apply(ptr %slot)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %second, ptr addrspace(1) %out1
  ret void
}
