; A 2x3 matrix times a 3x2 one, a transpose, and a strided load of what they stored.
; OUT: 0x42980000 0x42c80000 0x42ce0000 0x43080000 0x3f800000 0x40400000 0x40a00000 0x40000000 0x40800000
; OUT:   0x40c00000 0x42980000 0x42c80000 0x40400000 0x40a00000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, <6 x float> %a, <6 x float> %b) noinline {
  %product = call <4 x float> @llvm.matrix.multiply(<6 x float> %a, <6 x float> %b, i32 2, i32 3, i32 2)
  store <4 x float> %product, ptr addrspace(1) %out, align 4
  %transposed = call <6 x float> @llvm.matrix.transpose(<6 x float> %a, i32 2, i32 3)
  %transposed.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <6 x float> %transposed, ptr addrspace(1) %transposed.at, align 4
  %loaded = call <4 x float> @llvm.matrix.column.major.load(ptr addrspace(1) %out, i64 5, i1 false, i32 2, i32 2)
  %loaded.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store <4 x float> %loaded, ptr addrspace(1) %loaded.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, <6 x float> <float 1.0, float 2.0, float 3.0, float 4.0, float 5.0, float 6.0>, <6 x float> <float 7.0, float 8.0, float 9.0, float 10.0, float 11.0, float 12.0>)
  ret void
}
