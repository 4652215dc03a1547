; Each argument lies at its own alignment, a byval struct is copied, and a copy of the list starts over.
; IN: 3
; OUT: 3 0x40200000 7 8 3
target triple = "spirv64-unknown-unknown"

define internal spir_func void @unpack(ptr addrspace(1) %out, ...) noinline {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start(ptr %list)
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %first = va_arg ptr %list, i32
  %second = va_arg ptr %list, double
  %third = va_arg ptr %list, { i32, i32 }
  %again = va_arg ptr %copy, i32
  call void @llvm.va_end(ptr %list)
  store i32 %first, ptr addrspace(1) %out
  %narrow = fptrunc double %second to float
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %narrow, ptr addrspace(1) %out1
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store { i32, i32 } %third, ptr addrspace(1) %out2
  %out4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %again, ptr addrspace(1) %out4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pair = alloca { i32, i32 }
  store { i32, i32 } { i32 7, i32 8 }, ptr %pair
  %x = load i32, ptr addrspace(1) %in
  call spir_func void (ptr addrspace(1), ...) @unpack(ptr addrspace(1) %out, i32 %x, double 2.5, ptr byval({ i32, i32 }) %pair)
  ret void
}
