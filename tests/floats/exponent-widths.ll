; ldexp and powi take exponents of any width, and bfloat goes through float.
; OUT: 0x3f000000 1 0x3f000000 0x4000 0xc080
; OUT: 0x7f800000 0 0x42100000 0x4040 0xc110
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, float %x, i64 %n) noinline {
  %short = trunc i64 %n to i8
  %scaled = call float @llvm.ldexp(float %x, i64 %n)
  store float %scaled, ptr addrspace(1) %out, align 4
  %power = call float @llvm.powi(float -1.0, i64 %n)
  %is.negative = fcmp olt float %power, 0.0
  %is.negative.word = zext i1 %is.negative to i32
  %is.negative.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %is.negative.word, ptr addrspace(1) %is.negative.at, align 4
  %narrow = call float @llvm.ldexp(float %x, i8 %short)
  %narrow.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store float %narrow, ptr addrspace(1) %narrow.at, align 4
  %b = fptrunc float %x to bfloat
  %root = call bfloat @llvm.sqrt(bfloat %b)
  %root.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store bfloat %root, ptr addrspace(1) %root.at, align 4
  %signed = call bfloat @llvm.copysign(bfloat %b, bfloat -1.0)
  %signed.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store bfloat %signed, ptr addrspace(1) %signed.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, float 4.0, i64 -3)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 5
  call spir_func void @check(ptr addrspace(1) %row1, float 9.0, i64 1099511627778)
  ret void
}
