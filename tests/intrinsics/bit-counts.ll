; Counts of bits at native, odd and wide widths, zero included.
; OUT: 0 8 8 0 24 24 0 0 0 0 100 0 0 0 100 0 0 0
; OUT: 8 0 0 24 0 0 100 0 0 0 0 0 0 0 0 0 0 0
; OUT: 2 3 3 2 13 9 2 0 0 0 28 0 0 0 70 0 0 0
; OUT: 1 7 0 1 0 23 2 0 0 0 87 0 0 0 10 0 0 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i8 %a, i24 %b, i100 %c) noinline {
  %ctpop.i8 = call i8 @llvm.ctpop(i8 %a)
  store i8 %ctpop.i8, ptr addrspace(1) %out, align 4
  %ctlz.i8 = call i8 @llvm.ctlz(i8 %a, i1 false)
  %ctlz.i8.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i8 %ctlz.i8, ptr addrspace(1) %ctlz.i8.at, align 4
  %cttz.i8 = call i8 @llvm.cttz(i8 %a, i1 false)
  %cttz.i8.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i8 %cttz.i8, ptr addrspace(1) %cttz.i8.at, align 4
  %ctpop.i24 = call i24 @llvm.ctpop(i24 %b)
  %ctpop.i24.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i24 %ctpop.i24, ptr addrspace(1) %ctpop.i24.at, align 4
  %ctlz.i24 = call i24 @llvm.ctlz(i24 %b, i1 false)
  %ctlz.i24.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i24 %ctlz.i24, ptr addrspace(1) %ctlz.i24.at, align 4
  %cttz.i24 = call i24 @llvm.cttz(i24 %b, i1 false)
  %cttz.i24.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i24 %cttz.i24, ptr addrspace(1) %cttz.i24.at, align 4
  %ctpop.i100 = call i100 @llvm.ctpop(i100 %c)
  %ctpop.i100.word = zext i100 %ctpop.i100 to i128
  %ctpop.i100.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i128 %ctpop.i100.word, ptr addrspace(1) %ctpop.i100.at, align 4
  %ctlz.i100 = call i100 @llvm.ctlz(i100 %c, i1 false)
  %ctlz.i100.word = zext i100 %ctlz.i100 to i128
  %ctlz.i100.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i128 %ctlz.i100.word, ptr addrspace(1) %ctlz.i100.at, align 4
  %cttz.i100 = call i100 @llvm.cttz(i100 %c, i1 false)
  %cttz.i100.word = zext i100 %cttz.i100 to i128
  %cttz.i100.at = getelementptr i32, ptr addrspace(1) %out, i64 14
  store i128 %cttz.i100.word, ptr addrspace(1) %cttz.i100.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i8 0, i24 0, i100 0)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 18
  call spir_func void @check(ptr addrspace(1) %row1, i8 -1, i24 -1, i100 -1)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 36
  call spir_func void @check(ptr addrspace(1) %row2, i8 24, i24 1536, i100 3541774862152233910272)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 54
  call spir_func void @check(ptr addrspace(1) %row3, i8 1, i24 -8388608, i100 5120)
  ret void
}
