; Each checked operation reports overflow at the edges of an odd and of a native width.
; LACKS: MulExtended|OpIAddCarry|OpISubBorrow
; OUT: 1 0 0 0 0 0 1 0 0 0 0 0
; OUT: 1 1 0 1 1 1 1 1 0 1 1 1
; OUT: 0 0 0 0 0 1 0 0 0 0 0 1
; OUT: 0 0 0 0 1 1 0 0 0 0 1 1
; OUT: 0 0 1 1 0 0 0 0 1 1 0 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i24 %a, i24 %b, i64 %c, i64 %d) noinline {
  %sadd24 = call { i24, i1 } @llvm.sadd.with.overflow(i24 %a, i24 %b)
  %sadd24.flag = extractvalue { i24, i1 } %sadd24, 1
  %sadd24.flag.word = zext i1 %sadd24.flag to i32
  store i32 %sadd24.flag.word, ptr addrspace(1) %out, align 4
  %uadd24 = call { i24, i1 } @llvm.uadd.with.overflow(i24 %a, i24 %b)
  %uadd24.flag = extractvalue { i24, i1 } %uadd24, 1
  %uadd24.flag.word = zext i1 %uadd24.flag to i32
  %uadd24.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %uadd24.flag.word, ptr addrspace(1) %uadd24.flag.at, align 4
  %ssub24 = call { i24, i1 } @llvm.ssub.with.overflow(i24 %a, i24 %b)
  %ssub24.flag = extractvalue { i24, i1 } %ssub24, 1
  %ssub24.flag.word = zext i1 %ssub24.flag to i32
  %ssub24.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %ssub24.flag.word, ptr addrspace(1) %ssub24.flag.at, align 4
  %usub24 = call { i24, i1 } @llvm.usub.with.overflow(i24 %a, i24 %b)
  %usub24.flag = extractvalue { i24, i1 } %usub24, 1
  %usub24.flag.word = zext i1 %usub24.flag to i32
  %usub24.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %usub24.flag.word, ptr addrspace(1) %usub24.flag.at, align 4
  %smul24 = call { i24, i1 } @llvm.smul.with.overflow(i24 %a, i24 %b)
  %smul24.flag = extractvalue { i24, i1 } %smul24, 1
  %smul24.flag.word = zext i1 %smul24.flag to i32
  %smul24.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %smul24.flag.word, ptr addrspace(1) %smul24.flag.at, align 4
  %umul24 = call { i24, i1 } @llvm.umul.with.overflow(i24 %a, i24 %b)
  %umul24.flag = extractvalue { i24, i1 } %umul24, 1
  %umul24.flag.word = zext i1 %umul24.flag to i32
  %umul24.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %umul24.flag.word, ptr addrspace(1) %umul24.flag.at, align 4
  %sadd64 = call { i64, i1 } @llvm.sadd.with.overflow(i64 %c, i64 %d)
  %sadd64.flag = extractvalue { i64, i1 } %sadd64, 1
  %sadd64.flag.word = zext i1 %sadd64.flag to i32
  %sadd64.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i32 %sadd64.flag.word, ptr addrspace(1) %sadd64.flag.at, align 4
  %uadd64 = call { i64, i1 } @llvm.uadd.with.overflow(i64 %c, i64 %d)
  %uadd64.flag = extractvalue { i64, i1 } %uadd64, 1
  %uadd64.flag.word = zext i1 %uadd64.flag to i32
  %uadd64.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %uadd64.flag.word, ptr addrspace(1) %uadd64.flag.at, align 4
  %ssub64 = call { i64, i1 } @llvm.ssub.with.overflow(i64 %c, i64 %d)
  %ssub64.flag = extractvalue { i64, i1 } %ssub64, 1
  %ssub64.flag.word = zext i1 %ssub64.flag to i32
  %ssub64.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i32 %ssub64.flag.word, ptr addrspace(1) %ssub64.flag.at, align 4
  %usub64 = call { i64, i1 } @llvm.usub.with.overflow(i64 %c, i64 %d)
  %usub64.flag = extractvalue { i64, i1 } %usub64, 1
  %usub64.flag.word = zext i1 %usub64.flag to i32
  %usub64.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store i32 %usub64.flag.word, ptr addrspace(1) %usub64.flag.at, align 4
  %smul64 = call { i64, i1 } @llvm.smul.with.overflow(i64 %c, i64 %d)
  %smul64.flag = extractvalue { i64, i1 } %smul64, 1
  %smul64.flag.word = zext i1 %smul64.flag to i32
  %smul64.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i32 %smul64.flag.word, ptr addrspace(1) %smul64.flag.at, align 4
  %umul64 = call { i64, i1 } @llvm.umul.with.overflow(i64 %c, i64 %d)
  %umul64.flag = extractvalue { i64, i1 } %umul64, 1
  %umul64.flag.word = zext i1 %umul64.flag to i32
  %umul64.flag.at = getelementptr i32, ptr addrspace(1) %out, i64 11
  store i32 %umul64.flag.word, ptr addrspace(1) %umul64.flag.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i24 8388607, i24 1, i64 9223372036854775807, i64 1)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 12
  call spir_func void @check(ptr addrspace(1) %row1, i24 -8388608, i24 -1, i64 -9223372036854775808, i64 -1)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 24
  call spir_func void @check(ptr addrspace(1) %row2, i24 -4096, i24 2048, i64 -4294967296, i64 2147483648)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 36
  call spir_func void @check(ptr addrspace(1) %row3, i24 4096, i24 4096, i64 4294967296, i64 4294967296)
  %row4 = getelementptr i32, ptr addrspace(1) %out, i64 48
  call spir_func void @check(ptr addrspace(1) %row4, i24 0, i24 -8388608, i64 0, i64 -9223372036854775808)
  ret void
}
