; Of the six minima and maxima, two keep a NaN and four drop it; all but minnum and maxnum must
; order the zeros.
; OUT: 0x80000000 0 0x80000000 0 0 0x3f800000
; OUT: 0x80000000 0 0x80000000 0 0x80000000 0x3f800000
; OUT: 0x7fc00000 0x7fc00000 0x40000000 0x40000000 0x40400000 0x40400000
; OUT: 0x7fc00000 0x7fc00000 0x40000000 0x40000000 0x40000000 0x40000000
; OUT: 0xff800000 0x40400000 0xff800000 0x40400000 0xff800000 0x40800000
; OUT: 0x40a00000 0x40a00000 0x40a00000 0x40a00000 0x40a00000 0x40c00000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, float %a, float %b) noinline {
  %minimum = call float @llvm.minimum(float %a, float %b)
  store float %minimum, ptr addrspace(1) %out, align 4
  %maximum = call float @llvm.maximum(float %a, float %b)
  %maximum.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %maximum, ptr addrspace(1) %maximum.at, align 4
  %minimumnum = call float @llvm.minimumnum(float %a, float %b)
  %minimumnum.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store float %minimumnum, ptr addrspace(1) %minimumnum.at, align 4
  %maximumnum = call float @llvm.maximumnum(float %a, float %b)
  %maximumnum.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store float %maximumnum, ptr addrspace(1) %maximumnum.at, align 4
  %one = fadd float %b, 1.0
  %minnum = call float @llvm.minnum(float %a, float %one)
  %minnum.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store float %minnum, ptr addrspace(1) %minnum.at, align 4
  %maxnum = call float @llvm.maxnum(float %a, float %one)
  %maxnum.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store float %maxnum, ptr addrspace(1) %maxnum.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, float 0.0, float -0.0)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 6
  call spir_func void @check(ptr addrspace(1) %row1, float -0.0, float 0.0)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 12
  call spir_func void @check(ptr addrspace(1) %row2, float 0x7FF8000000000000, float 2.0)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 18
  call spir_func void @check(ptr addrspace(1) %row3, float 2.0, float 0x7FF8000000000000)
  %row4 = getelementptr i32, ptr addrspace(1) %out, i64 24
  call spir_func void @check(ptr addrspace(1) %row4, float 0xFFF0000000000000, float 3.0)
  %row5 = getelementptr i32, ptr addrspace(1) %out, i64 30
  call spir_func void @check(ptr addrspace(1) %row5, float 5.0, float 5.0)
  ret void
}
