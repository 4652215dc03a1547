; Saturation happens at the width of the type, whatever holds it.
; OUT: 15 16 14 14 1 15 15 30 15 -1 -1 0x7fffffff -2 -1 0x7fffffff
; OUT: 16 31 17 0 16 31 16 31 16 0 0 0x80000000 0 0 0
; OUT: 3 31 16 15 25 25 16 31 7 5 0 1 0 0 0
; OUT: 5 5 1 1 2 3 12 12 3 1 0 1 -1 -1 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i5 %a, i5 %b, i96 %c, i96 %d) noinline {
  %sadd.sat = call i5 @llvm.sadd.sat(i5 %a, i5 %b)
  %sadd.sat.word = zext i5 %sadd.sat to i32
  store i32 %sadd.sat.word, ptr addrspace(1) %out, align 4
  %uadd.sat = call i5 @llvm.uadd.sat(i5 %a, i5 %b)
  %uadd.sat.word = zext i5 %uadd.sat to i32
  %uadd.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %uadd.sat.word, ptr addrspace(1) %uadd.sat.at, align 4
  %ssub.sat = call i5 @llvm.ssub.sat(i5 %a, i5 %b)
  %ssub.sat.word = zext i5 %ssub.sat to i32
  %ssub.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %ssub.sat.word, ptr addrspace(1) %ssub.sat.at, align 4
  %usub.sat = call i5 @llvm.usub.sat(i5 %a, i5 %b)
  %usub.sat.word = zext i5 %usub.sat to i32
  %usub.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %usub.sat.word, ptr addrspace(1) %usub.sat.at, align 4
  %smin = call i5 @llvm.smin(i5 %a, i5 %b)
  %smin.word = zext i5 %smin to i32
  %smin.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %smin.word, ptr addrspace(1) %smin.at, align 4
  %umax = call i5 @llvm.umax(i5 %a, i5 %b)
  %umax.word = zext i5 %umax to i32
  %umax.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %umax.word, ptr addrspace(1) %umax.at, align 4
  %amount = and i5 %b, 3
  %sshl.sat = call i5 @llvm.sshl.sat(i5 %a, i5 %amount)
  %sshl.sat.word = zext i5 %sshl.sat to i32
  %sshl.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i32 %sshl.sat.word, ptr addrspace(1) %sshl.sat.at, align 4
  %ushl.sat = call i5 @llvm.ushl.sat(i5 %a, i5 %amount)
  %ushl.sat.word = zext i5 %ushl.sat to i32
  %ushl.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %ushl.sat.word, ptr addrspace(1) %ushl.sat.at, align 4
  %abs = call i5 @llvm.abs(i5 %a, i1 false)
  %abs.word = zext i5 %abs to i32
  %abs.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i32 %abs.word, ptr addrspace(1) %abs.at, align 4
  %sadd.sat.wide = call i96 @llvm.sadd.sat(i96 %c, i96 %d)
  %sadd.sat.wide.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store i96 %sadd.sat.wide, ptr addrspace(1) %sadd.sat.wide.at, align 4
  %usub.sat.wide = call i96 @llvm.usub.sat(i96 %c, i96 %d)
  %usub.sat.wide.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i96 %usub.sat.wide, ptr addrspace(1) %usub.sat.wide.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i5 15, i5 1, i96 39614081257132168796771975167, i96 1)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 15
  call spir_func void @check(ptr addrspace(1) %row1, i5 -16, i5 -1, i96 -39614081257132168796771975168, i96 -1)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 30
  call spir_func void @check(ptr addrspace(1) %row2, i5 -7, i5 10, i96 5, i96 18446744073709551616)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 45
  call spir_func void @check(ptr addrspace(1) %row3, i5 3, i5 2, i96 18446744073709551616, i96 1)
  ret void
}
