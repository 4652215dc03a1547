; A carry-less product, and the deposit and extraction of bits under a mask.
; OUT: 0x2bfb8a80 0x56007080 0x1257
; OUT: 15 1 1
; OUT: 0x2dcc11f 0x7654321 0x7654321
; OUT: 0 0 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i32 %a, i32 %b) noinline {
  %clmul = call i32 @llvm.clmul(i32 %a, i32 %b)
  store i32 %clmul, ptr addrspace(1) %out, align 4
  %pdep = call i32 @llvm.pdep(i32 %a, i32 %b)
  %pdep.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %pdep, ptr addrspace(1) %pdep.at, align 4
  %pext = call i32 @llvm.pext(i32 %a, i32 %b)
  %pext.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %pext, ptr addrspace(1) %pext.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i32 305419896, i32 2130768112)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 3
  call spir_func void @check(ptr addrspace(1) %row1, i32 5, i32 3)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 6
  call spir_func void @check(ptr addrspace(1) %row2, i32 124076833, i32 4294967295)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 9
  call spir_func void @check(ptr addrspace(1) %row3, i32 9, i32 0)
  ret void
}
