; Fixed-point products and quotients round down, and saturate if asked to.
; OUT: 0x300 0x300 192 192 48 12 3
; OUT: 0xfbe6 0xffff 0xff73 0x5d13 0xffb5 0xfff7 0x2b7
; OUT: 0xfe80 0xffff 0x8000 128 0xffb5 0xfff7 0x7ffd
; OUT: 0x7fff 0xffff 0x7fff 128 1 1 0x7f80
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i16 %a, i16 %b, i16 %c, i16 %d) noinline {
  %smul.fix.sat = call i16 @llvm.smul.fix.sat(i16 %a, i16 %b, i32 8)
  store i16 %smul.fix.sat, ptr addrspace(1) %out, align 4
  %umul.fix.sat = call i16 @llvm.umul.fix.sat(i16 %a, i16 %b, i32 8)
  %umul.fix.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i16 %umul.fix.sat, ptr addrspace(1) %umul.fix.sat.at, align 4
  %sdiv.fix.sat = call i16 @llvm.sdiv.fix.sat(i16 %a, i16 %b, i32 8)
  %sdiv.fix.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i16 %sdiv.fix.sat, ptr addrspace(1) %sdiv.fix.sat.at, align 4
  %udiv.fix.sat = call i16 @llvm.udiv.fix.sat(i16 %a, i16 %b, i32 8)
  %udiv.fix.sat.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i16 %udiv.fix.sat, ptr addrspace(1) %udiv.fix.sat.at, align 4
  %smul.fix = call i16 @llvm.smul.fix(i16 %c, i16 %d, i32 4)
  %smul.fix.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i16 %smul.fix, ptr addrspace(1) %smul.fix.at, align 4
  %sdiv.fix = call i16 @llvm.sdiv.fix(i16 %c, i16 %d, i32 4)
  %sdiv.fix.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i16 %sdiv.fix, ptr addrspace(1) %sdiv.fix.at, align 4
  %umul.fix = call i16 @llvm.umul.fix(i16 %a, i16 %b, i32 16)
  %umul.fix.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i16 %umul.fix, ptr addrspace(1) %umul.fix.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i16 384, i16 512, i16 24, i16 32)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 7
  call spir_func void @check(ptr addrspace(1) %row1, i16 -384, i16 700, i16 -25, i16 48)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 14
  call spir_func void @check(ptr addrspace(1) %row2, i16 32767, i16 -3, i16 25, i16 -48)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 21
  call spir_func void @check(ptr addrspace(1) %row3, i16 -32768, i16 -256, i16 -1, i16 -16)
  ret void
}
