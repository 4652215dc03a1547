; lround takes halves away from zero, and lrint to the even neighbour.
; OUT: 3 2 3 0 2 0 0 2 0 0x40040000
; OUT: -4 -4 -4 -1 -4 -1 -2 7 0 0xc00c0000
; OUT: 0 0 0 0 0 0 0 -1 -1 0x3fdfffff
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, double %x, <2 x float> %v) noinline {
  %lround = call i32 @llvm.lround(double %x)
  store i32 %lround, ptr addrspace(1) %out, align 4
  %lrint = call i32 @llvm.lrint(double %x)
  %lrint.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %lrint, ptr addrspace(1) %lrint.at, align 4
  %llround = call i64 @llvm.llround(double %x)
  %llround.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i64 %llround, ptr addrspace(1) %llround.at, align 4
  %llrint = call i64 @llvm.llrint(double %x)
  %llrint.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i64 %llrint, ptr addrspace(1) %llrint.at, align 4
  %vector = call <2 x i32> @llvm.lrint(<2 x float> %v)
  %vector.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <2 x i32> %vector, ptr addrspace(1) %vector.at, align 4
  %canonicalize = call double @llvm.canonicalize(double %x)
  %canonicalize.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store double %canonicalize, ptr addrspace(1) %canonicalize.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, double 2.5, <2 x float> <float 0.5, float 1.5>)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 10
  call spir_func void @check(ptr addrspace(1) %row1, double -3.5, <2 x float> <float -2.5, float 7.25>)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 20
  call spir_func void @check(ptr addrspace(1) %row2, double 0.49999999999999994, <2 x float> <float 0.0, float -1.0>)
  ret void
}
