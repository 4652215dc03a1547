; Lanes that are masked off are not touched: their pointers are null. Lanes of bits are packed.
; IN: 5 20 30 40
; OUT: 5 -1 30 -1  40 -1 20 -1  5 -1 20 -1
; OUT: 1 0 3 0  0 3 0 1  1 3 0 0  0x0d
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %bits = load i4, ptr addrspace(1) %in
  %mask = bitcast i4 %bits to <4 x i1>
  %loaded = call <4 x i32> @llvm.masked.load(ptr addrspace(1) align 4 %in, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  store <4 x i32> %loaded, ptr addrspace(1) %out, align 4
  %sources = getelementptr i32, ptr addrspace(1) %in, <4 x i64> <i64 3, i64 2, i64 1, i64 0>
  %some = select <4 x i1> %mask, <4 x ptr addrspace(1)> %sources, <4 x ptr addrspace(1)> zeroinitializer
  %gathered = call <4 x i32> @llvm.masked.gather(<4 x ptr addrspace(1)> align 4 %some, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  %at4 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i32> %gathered, ptr addrspace(1) %at4, align 4
  %expanded = call <4 x i32> @llvm.masked.expandload(ptr addrspace(1) %in, <4 x i1> %mask, <4 x i32> splat (i32 -1))
  %at8 = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i32> %expanded, ptr addrspace(1) %at8, align 4

  %at12 = getelementptr i32, ptr addrspace(1) %out, i64 12
  call void @llvm.masked.store(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr addrspace(1) align 4 %at12, <4 x i1> %mask)
  %targets = getelementptr i32, ptr addrspace(1) %out, <4 x i64> <i64 19, i64 18, i64 17, i64 16>
  call void @llvm.masked.scatter(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x ptr addrspace(1)> align 4 %targets, <4 x i1> %mask)
  %at20 = getelementptr i32, ptr addrspace(1) %out, i64 20
  call void @llvm.masked.compressstore(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr addrspace(1) %at20, <4 x i1> %mask)
  %at24 = getelementptr i32, ptr addrspace(1) %out, i64 24
  store i8 8, ptr addrspace(1) %at24
  call void @llvm.masked.store(<4 x i1> splat (i1 true), ptr addrspace(1) align 4 %at24, <4 x i1> %mask)
  ret void
}
