; A length that is no multiple of the alignment ends in narrower stores, after a loop or without one.
; IN: 0xab
; OUT: 0xabababab 0xabababab 0xabababab 0xababab
; OUT: -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 0xffff 0
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %byte = load i8, ptr addrspace(1) %in
  call void @llvm.memset(ptr addrspace(1) align 8 %out, i8 %byte, i64 15, i1 false)
  %rest = getelementptr i32, ptr addrspace(1) %out, i64 4
  call void @llvm.memset.inline(ptr addrspace(1) align 4 %rest, i8 -1, i32 74, i1 true)
  ret void
}
