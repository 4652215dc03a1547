; A histogram counts a repeated bucket twice; an elementwise atomic, a matrix store and an element
; fill reach each of their places.
; OUT: 5 10 0 0 0x101 11 8 1
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i32 %step) noinline {
  %scratch = getelementptr i32, ptr addrspace(1) %out, i64 100
  %buckets = getelementptr i32, ptr addrspace(1) %scratch, <4 x i64> <i64 1, i64 0, i64 1, i64 2>
  call void @llvm.experimental.vector.histogram.add(<4 x ptr addrspace(1)> %buckets, i32 %step, <4 x i1> <i1 1, i1 1, i1 1, i1 0>)
  %counts = atomicrmw elementwise add ptr addrspace(1) %scratch, <4 x i32> splat (i32 1) monotonic
  store <4 x i32> %counts, ptr addrspace(1) %out, align 4
  call void @llvm.matrix.column.major.store(<2 x i32> <i32 7, i32 8>, ptr addrspace(1) %scratch, i64 2, i1 false, i32 1, i32 2)
  call void @llvm.memset.element.unordered.atomic(ptr addrspace(1) align 2 %scratch, i8 1, i32 2, i32 2)
  %after = load <4 x i32>, ptr addrspace(1) %scratch, align 4
  %after.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i32> %after, ptr addrspace(1) %after.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i32 5)
  ret void
}
