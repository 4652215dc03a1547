; Vector-predicated operations leave out the lanes that the mask or the length excludes: the last
; divisor is zero.
; OUT: 6 20 -9 40 140 6
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, <4 x i32> %a, <4 x i32> %b, <4 x i1> %mask, i32 %length) noinline {
  %sum = call <4 x i32> @llvm.vp.add.v4i32(<4 x i32> %a, <4 x i32> %b, <4 x i1> %mask, i32 %length)
  %most = call <4 x i32> @llvm.vp.smax.v4i32(<4 x i32> %sum, <4 x i32> %b, <4 x i1> %mask, i32 %length)
  %quotient = call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %most, <4 x i32> %b, <4 x i1> %mask, i32 %length)
  %merged = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> %mask, <4 x i32> %quotient, <4 x i32> %a, i32 %length)
  store <4 x i32> %merged, ptr addrspace(1) %out, align 4
  %total = call i32 @llvm.vp.reduce.add.v4i32(i32 100, <4 x i32> %a, <4 x i1> %mask, i32 %length)
  %total.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %total, ptr addrspace(1) %total.at, align 4
  %loaded = call <4 x i32> @llvm.vp.load.v4i32.p1(ptr addrspace(1) align 4 %out, <4 x i1> %mask, i32 %length)
  %least = call i32 @llvm.vp.reduce.umin.v4i32(i32 -1, <4 x i32> %loaded, <4 x i1> %mask, i32 %length)
  %least.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i32 %least, ptr addrspace(1) %least.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, <4 x i32> <i32 10, i32 20, i32 30, i32 40>, <4 x i32> <i32 2, i32 0, i32 -3, i32 0>, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3)
  ret void
}
