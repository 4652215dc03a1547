; llvm.fptrunc.round in each mode: on ties, off them, on overflow and on an exact value.
; OUT: 0x6800 0x6801 0x6801 0x6800 0x6800
; OUT: 0xe802 0xe802 0xe801 0xe802 0xe801
; OUT: 0x6800 0x6800 0x6801 0x6800 0x6800
; OUT: 0x7c00 0x7c00 0x7c00 0x7bff 0x7bff
; OUT: 0xc000 0xc000 0xc000 0xc000 0xc000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, float %x) noinline {
  %tonearest = call half @llvm.fptrunc.round(float %x, metadata !"round.tonearest")
  store half %tonearest, ptr addrspace(1) %out, align 4
  %tonearestaway = call half @llvm.fptrunc.round(float %x, metadata !"round.tonearestaway")
  %tonearestaway.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store half %tonearestaway, ptr addrspace(1) %tonearestaway.at, align 4
  %upward = call half @llvm.fptrunc.round(float %x, metadata !"round.upward")
  %upward.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store half %upward, ptr addrspace(1) %upward.at, align 4
  %downward = call half @llvm.fptrunc.round(float %x, metadata !"round.downward")
  %downward.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store half %downward, ptr addrspace(1) %downward.at, align 4
  %towardzero = call half @llvm.fptrunc.round(float %x, metadata !"round.towardzero")
  %towardzero.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store half %towardzero, ptr addrspace(1) %towardzero.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, float 2049.0)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 5
  call spir_func void @check(ptr addrspace(1) %row1, float -2051.0)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 10
  call spir_func void @check(ptr addrspace(1) %row2, float 2048.5)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 15
  call spir_func void @check(ptr addrspace(1) %row3, float 1.0e5)
  %row4 = getelementptr i32, ptr addrspace(1) %out, i64 20
  call spir_func void @check(ptr addrspace(1) %row4, float -2.0)
  ret void
}
