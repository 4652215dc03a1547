; A trap two calls down ends the work-item, and the same calls return their values while none
; traps. The exported function in between keeps its signature.
; IN: 3 9
; OUT: 8 0 0
; HAS: OpDecorate (%\w+) LinkageAttributes "twice" Export(.|\n)*\1 = OpFunction %uint
; LACKS: OpUnreachable
target triple = "spirv64-unknown-unknown"

define internal spir_func i32 @checked(i32 %x) noinline {
entry:
  %is.small = icmp ult i32 %x, 5
  br i1 %is.small, label %done, label %fail
fail:
  call void @llvm.ubsantrap(i8 1)
  br label %done
done:
  %next = add i32 %x, 1
  ret i32 %next
}

define spir_func i32 @twice(i32 %x) noinline {
  %next = call spir_func i32 @checked(i32 %x)
  %twice = add i32 %next, %next
  ret i32 %twice
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %small = load i32, ptr addrspace(1) %in
  %first = call spir_func i32 @twice(i32 %small)
  store i32 %first, ptr addrspace(1) %out
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %large = load i32, ptr addrspace(1) %in1
  %second = call spir_func i32 @twice(i32 %large)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <2 x i32> splat (i32 7), ptr addrspace(1) %out1, align 4
  ret void
}
