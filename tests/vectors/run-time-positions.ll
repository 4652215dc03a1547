; Splices, reversals and strides whose positions are known only at run time.
; OUT: 0x7060504 0x5040302 0x7060503 1 0x5040704 10 0x10000 2
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, <4 x i8> %a, <4 x i8> %b, <4 x i1> %mask, i32 %length) noinline {
  %left = call <4 x i8> @llvm.vector.splice.left(<4 x i8> %a, <4 x i8> %b, i32 %length)
  store <4 x i8> %left, ptr addrspace(1) %out, align 4
  %right = call <4 x i8> @llvm.vector.splice.right(<4 x i8> %a, <4 x i8> %b, i32 %length)
  %right.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <4 x i8> %right, ptr addrspace(1) %right.at, align 4
  %spliced = call <4 x i8> @llvm.experimental.vp.splice.v4i8(<4 x i8> %a, <4 x i8> %b, i32 -1, <4 x i1> %mask, i32 %length, i32 4)
  %spliced.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <4 x i8> %spliced, ptr addrspace(1) %spliced.at, align 4
  %reversed = call <4 x i8> @llvm.experimental.vp.reverse.v4i8(<4 x i8> %a, <4 x i1> %mask, i32 %length)
  %third = extractelement <4 x i8> %reversed, i32 2
  %third.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i8 %third, ptr addrspace(1) %third.at, align 4
  %strided = call <4 x i8> @llvm.experimental.vp.strided.load.v4i8.p1.i32(ptr addrspace(1) %out, i32 %length, <4 x i1> %mask, i32 4)
  %strided.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <4 x i8> %strided, ptr addrspace(1) %strided.at, align 4
  %sums = call <2 x i8> @llvm.vector.partial.reduce.add(<2 x i8> zeroinitializer, <4 x i8> %a)
  %sum = call i8 @llvm.vector.reduce.add(<2 x i8> %sums)
  %sum.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store i8 %sum, ptr addrspace(1) %sum.at, align 4
  %rest = call <4 x i8> @llvm.masked.urem(<4 x i8> %b, <4 x i8> %a, <4 x i1> %mask)
  %rest.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <4 x i8> %rest, ptr addrspace(1) %rest.at, align 4
  %lanes = call i32 @llvm.experimental.get.vector.length(i32 %length, i32 2, i1 false)
  %lanes.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %lanes, ptr addrspace(1) %lanes.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, <4 x i8> <i8 1, i8 2, i8 3, i8 4>, <4 x i8> <i8 5, i8 6, i8 7, i8 8>, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 3)
  ret void
}
