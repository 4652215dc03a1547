; Moves up and down within one buffer: short ones, loops of bytes and of words, and one between a
; generic and a global pointer.
; IN: 3 0
; OUT: 1 1 2 3 6 7 8 8
; OUT: 0x02020201 4 0x04040403 0
; OUT: 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 0 9
; LACKS: OpVariable
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %count = load i32, ptr addrspace(1) %in
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %none = load i32, ptr addrspace(1) %in1
  store <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>, ptr addrspace(1) %out, align 4
  %at1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  %at4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  %at5 = getelementptr i32, ptr addrspace(1) %out, i64 5
  call void @llvm.memmove(ptr addrspace(1) align 4 %at1, ptr addrspace(1) align 4 %out, i64 12, i1 false)
  %bytes = shl i32 %count, 2
  call void @llvm.memmove(ptr addrspace(1) align 4 %at4, ptr addrspace(1) align 4 %at5, i32 %bytes, i1 false)
  call void @llvm.memmove(ptr addrspace(1) %out, ptr addrspace(1) %at5, i32 %none, i1 false)

  %at8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i32> <i32 u0x04020201, i32 4, i32 u0x04040303, i32 0>, ptr addrspace(1) %at8, align 4
  %second = getelementptr i8, ptr addrspace(1) %at8, i64 1
  %third = getelementptr i8, ptr addrspace(1) %at8, i64 2
  %generic = addrspacecast ptr addrspace(1) %third to ptr addrspace(4)
  %two = sub i32 %count, 1
  call void @llvm.memmove(ptr addrspace(4) %generic, ptr addrspace(1) %second, i32 %two, i1 false)
  %to = getelementptr i8, ptr addrspace(1) %at8, i64 9
  %from = getelementptr i8, ptr addrspace(1) %at8, i64 10
  call void @llvm.memmove.element.unordered.atomic(ptr addrspace(1) align 1 %to, ptr addrspace(1) align 1 %from, i32 %two, i32 1)

  %at12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  %at13 = getelementptr i32, ptr addrspace(1) %out, i64 13
  %at31 = getelementptr i32, ptr addrspace(1) %out, i64 31
  call void @llvm.experimental.memset.pattern(ptr addrspace(1) align 4 %at12, i32 5, i64 17, i1 false)
  store i32 9, ptr addrspace(1) %at31
  call void @llvm.memmove(ptr addrspace(1) align 4 %at13, ptr addrspace(1) align 4 %at12, i64 68, i1 false)
  ret void
}
