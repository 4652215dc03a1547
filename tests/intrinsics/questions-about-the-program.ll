; The intrinsics that ask the compiler something get a safe answer, and a cond.loop that holds is a
; trap.
; OUT: 1 0 -1 0 1 1
; OUT: 1 0 -1 0 1 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i32 %x) noinline {
  %literal = call i1 @llvm.is.constant(i32 3)
  %literal.word = zext i1 %literal to i32
  store i32 %literal.word, ptr addrspace(1) %out, align 4
  %argument = call i1 @llvm.is.constant(i32 %x)
  %argument.word = zext i1 %argument to i32
  %argument.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %argument.word, ptr addrspace(1) %argument.at, align 4
  %most = call i32 @llvm.objectsize(ptr addrspace(1) %out, i1 false, i1 false, i1 false)
  %most.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %most, ptr addrspace(1) %most.at, align 4
  %least = call i32 @llvm.objectsize(ptr addrspace(1) %out, i1 true, i1 false, i1 false)
  %least.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %least, ptr addrspace(1) %least.at, align 4
  %rounding = call i32 @llvm.get.rounding()
  %rounding.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %rounding, ptr addrspace(1) %rounding.at, align 4
  %stops = icmp ne i32 %x, 0
  call void @llvm.cond.loop(i1 %stops)
  %allowed = call i1 @llvm.allow.ubsan.check(i8 0)
  %allowed.word = zext i1 %allowed to i32
  %allowed.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %allowed.word, ptr addrspace(1) %allowed.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i32 0)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 6
  call spir_func void @check(ptr addrspace(1) %row1, i32 1)
  ret void
}
