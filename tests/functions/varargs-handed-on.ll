; A `musttail` call, as in the thunk of a variadic method, hands its variable arguments on. So does
; an exported alias.
; IN: 50 8
; OUT: 43
; HAS: LinkageAttributes "exported" Export
target triple = "spirv64-unknown-unknown"

@exported = alias i32 (i32, ...), ptr @difference

define spir_func i32 @difference(i32 %base, ...) noinline {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %x = va_arg ptr %list, i32
  %y = va_arg ptr %list, i32
  call void @llvm.va_end.p0(ptr %list)
  %difference = sub i32 %x, %y
  %result = add i32 %base, %difference
  ret i32 %result
}

define internal spir_func i32 @thunk(i32 %base, ...) noinline {
  %adjusted = sub i32 %base, 1
  %result = musttail call spir_func i32 (i32, ...) @difference(i32 %adjusted, ...)
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %second = getelementptr i32, ptr addrspace(1) %in, i64 1
  %x = load i32, ptr addrspace(1) %in
  %y = load i32, ptr addrspace(1) %second
  %result = call spir_func i32 (i32, ...) @thunk(i32 2, i32 %x, i32 %y)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
