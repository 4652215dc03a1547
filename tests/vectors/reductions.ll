; Reductions over odd lengths; those of floats go in order, from their start value.
; OUT: 0x86ed 0x6791 1 0xffff 0x7ee9 0x3e9 0x82ff 0xfffb 3 0x3f000000 0xd7000000 0x4b800000 0xcb800000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, <5 x i16> %v, <3 x float> %f) noinline {
  %vector.reduce.add = call i16 @llvm.vector.reduce.add(<5 x i16> %v)
  store i16 %vector.reduce.add, ptr addrspace(1) %out, align 4
  %vector.reduce.mul = call i16 @llvm.vector.reduce.mul(<5 x i16> %v)
  %vector.reduce.mul.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i16 %vector.reduce.mul, ptr addrspace(1) %vector.reduce.mul.at, align 4
  %vector.reduce.and = call i16 @llvm.vector.reduce.and(<5 x i16> %v)
  %vector.reduce.and.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i16 %vector.reduce.and, ptr addrspace(1) %vector.reduce.and.at, align 4
  %vector.reduce.or = call i16 @llvm.vector.reduce.or(<5 x i16> %v)
  %vector.reduce.or.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i16 %vector.reduce.or, ptr addrspace(1) %vector.reduce.or.at, align 4
  %vector.reduce.xor = call i16 @llvm.vector.reduce.xor(<5 x i16> %v)
  %vector.reduce.xor.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i16 %vector.reduce.xor, ptr addrspace(1) %vector.reduce.xor.at, align 4
  %vector.reduce.smax = call i16 @llvm.vector.reduce.smax(<5 x i16> %v)
  %vector.reduce.smax.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i16 %vector.reduce.smax, ptr addrspace(1) %vector.reduce.smax.at, align 4
  %vector.reduce.smin = call i16 @llvm.vector.reduce.smin(<5 x i16> %v)
  %vector.reduce.smin.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i16 %vector.reduce.smin, ptr addrspace(1) %vector.reduce.smin.at, align 4
  %vector.reduce.umax = call i16 @llvm.vector.reduce.umax(<5 x i16> %v)
  %vector.reduce.umax.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i16 %vector.reduce.umax, ptr addrspace(1) %vector.reduce.umax.at, align 4
  %vector.reduce.umin = call i16 @llvm.vector.reduce.umin(<5 x i16> %v)
  %vector.reduce.umin.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i16 %vector.reduce.umin, ptr addrspace(1) %vector.reduce.umin.at, align 4
  %vector.reduce.fadd = call float @llvm.vector.reduce.fadd(float 1.0, <3 x float> %f)
  %vector.reduce.fadd.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store float %vector.reduce.fadd, ptr addrspace(1) %vector.reduce.fadd.at, align 4
  %vector.reduce.fmul = call float @llvm.vector.reduce.fmul(float 1.0, <3 x float> %f)
  %vector.reduce.fmul.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store float %vector.reduce.fmul, ptr addrspace(1) %vector.reduce.fmul.at, align 4
  %vector.reduce.fmax = call float @llvm.vector.reduce.fmax(<3 x float> %f)
  %vector.reduce.fmax.at = getelementptr i32, ptr addrspace(1) %out, i64 11
  store float %vector.reduce.fmax, ptr addrspace(1) %vector.reduce.fmax.at, align 4
  %vector.reduce.fminimum = call float @llvm.vector.reduce.fminimum(<3 x float> %f)
  %vector.reduce.fminimum.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store float %vector.reduce.fminimum, ptr addrspace(1) %vector.reduce.fminimum.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, <5 x i16> <i16 3, i16 -5, i16 1001, i16 7, i16 -32001>, <3 x float> <float 16777216.0, float -16777216.0, float 0.5>)
  ret void
}
