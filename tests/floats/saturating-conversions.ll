; Saturating conversions to odd, native and wide integers, from just inside and outside their
; ranges.
; OUT: 15 15 15 15 15 0 15 0 15 0 0 15 0 0
; OUT: 16 0 -16 0 -16 -1 0 0 -16 -1 -1 0 0 0
; OUT: 0 0 0 0 0 0 0 0 0 0 0 0 0 0
; OUT: 15 31 31 31 31 0 31 0 31 0 0 31 0 0
; OUT: 15 31 0x7fffffff -1 -1 0x7fffffff 0 0x8ac72300 0x89e80000 0x8ac72304 0 0x89e80000 0x8ac72304 0
; OUT: 16 0 0x80000000 0 0 0x80000000 0 0 0 0 0x80000000 0 0 0
; OUT: 0 0 0 0 0 0 0 0 0 0 0 0 0 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, double %x) noinline {
  %f = fptrunc double %x to float
  %h = fptrunc float %f to half
  %fptosi.sat.i5 = call i5 @llvm.fptosi.sat(double %x)
  %fptosi.sat.i5.word = zext i5 %fptosi.sat.i5 to i32
  store i32 %fptosi.sat.i5.word, ptr addrspace(1) %out, align 4
  %fptoui.sat.i5 = call i5 @llvm.fptoui.sat(double %x)
  %fptoui.sat.i5.word = zext i5 %fptoui.sat.i5 to i32
  %fptoui.sat.i5.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %fptoui.sat.i5.word, ptr addrspace(1) %fptoui.sat.i5.at, align 4
  %fptosi.sat.i32 = call i32 @llvm.fptosi.sat(half %h)
  %fptosi.sat.i32.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %fptosi.sat.i32, ptr addrspace(1) %fptosi.sat.i32.at, align 4
  %fptoui.sat.i32 = call i32 @llvm.fptoui.sat(half %h)
  %fptoui.sat.i32.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %fptoui.sat.i32, ptr addrspace(1) %fptoui.sat.i32.at, align 4
  %fptosi.sat.i64 = call i64 @llvm.fptosi.sat(float %f)
  %fptosi.sat.i64.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i64 %fptosi.sat.i64, ptr addrspace(1) %fptosi.sat.i64.at, align 4
  %fptoui.sat.i64 = call i64 @llvm.fptoui.sat(float %f)
  %fptoui.sat.i64.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i64 %fptoui.sat.i64, ptr addrspace(1) %fptoui.sat.i64.at, align 4
  %fptosi.sat.i96 = call i96 @llvm.fptosi.sat(double %x)
  %fptosi.sat.i96.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i96 %fptosi.sat.i96, ptr addrspace(1) %fptosi.sat.i96.at, align 4
  %fptoui.sat.i96 = call i96 @llvm.fptoui.sat(double %x)
  %fptoui.sat.i96.at = getelementptr i32, ptr addrspace(1) %out, i64 11
  store i96 %fptoui.sat.i96, ptr addrspace(1) %fptoui.sat.i96.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, double 15.5)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 14
  call spir_func void @check(ptr addrspace(1) %row1, double -16.5)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 28
  call spir_func void @check(ptr addrspace(1) %row2, double -0.5)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 42
  call spir_func void @check(ptr addrspace(1) %row3, double 31.5)
  %row4 = getelementptr i32, ptr addrspace(1) %out, i64 56
  call spir_func void @check(ptr addrspace(1) %row4, double 1.0e19)
  %row5 = getelementptr i32, ptr addrspace(1) %out, i64 70
  call spir_func void @check(ptr addrspace(1) %row5, double -1.0e40)
  %row6 = getelementptr i32, ptr addrspace(1) %out, i64 84
  call spir_func void @check(ptr addrspace(1) %row6, double 0x7FF8000000000000)
  ret void
}
