; The intrinsics that move lanes about.
; OUT: 0x1020304 0x403 0x8070403 0x2040501 0x7030306 0x1080402 0x7030205 0x104 0x5040302 0x7060504 0x8070302 3
; OUT:   1 0x100 0x101
; OUT: 0x1020304 0x403 0x8070403 0x2040501 0x7030306 0x1080402 0x7030205 0x104 0x5040302 0x7060504 0x8070605
; OUT:   99 4 0 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, <4 x i8> %a, <4 x i8> %b, <4 x i1> %mask) noinline {
  %reversed = call <4 x i8> @llvm.vector.reverse(<4 x i8> %a)
  store <4 x i8> %reversed, ptr addrspace(1) %out, align 4
  %part = call <2 x i8> @llvm.vector.extract(<4 x i8> %a, i64 2)
  %part.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <2 x i8> %part, ptr addrspace(1) %part.at, align 4
  %inserted = call <4 x i8> @llvm.vector.insert(<4 x i8> %b, <2 x i8> %part, i64 0)
  %inserted.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <4 x i8> %inserted, ptr addrspace(1) %inserted.at, align 4
  %woven = call <12 x i8> @llvm.vector.interleave3(<4 x i8> %a, <4 x i8> %b, <4 x i8> %reversed)
  %woven.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store <12 x i8> %woven, ptr addrspace(1) %woven.at, align 4
  %halves = call { <6 x i8>, <6 x i8> } @llvm.vector.deinterleave2(<12 x i8> %woven)
  %odd = extractvalue { <6 x i8>, <6 x i8> } %halves, 1
  %odd.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <6 x i8> %odd, ptr addrspace(1) %odd.at, align 4
  %left = call <4 x i8> @llvm.vector.splice.left(<4 x i8> %a, <4 x i8> %b, i32 1)
  %left.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <4 x i8> %left, ptr addrspace(1) %left.at, align 4
  %right = call <4 x i8> @llvm.vector.splice.right(<4 x i8> %a, <4 x i8> %b, i32 1)
  %right.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store <4 x i8> %right, ptr addrspace(1) %right.at, align 4
  %packed = call <4 x i8> @llvm.experimental.vector.compress(<4 x i8> %a, <4 x i1> %mask, <4 x i8> %b)
  %packed.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store <4 x i8> %packed, ptr addrspace(1) %packed.at, align 4
  %last = call i8 @llvm.experimental.vector.extract.last.active(<4 x i8> %a, <4 x i1> %mask, i8 99)
  %last.at = getelementptr i32, ptr addrspace(1) %out, i64 11
  store i8 %last, ptr addrspace(1) %last.at, align 4
  %first = call i32 @llvm.experimental.cttz.elts(<4 x i1> %mask, i1 false)
  %first.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i32 %first, ptr addrspace(1) %first.at, align 4
  %found = call <4 x i1> @llvm.experimental.vector.match(<4 x i8> %a, <2 x i8> <i8 2, i8 4>, <4 x i1> %mask)
  %found.bytes = zext <4 x i1> %found to <4 x i8>
  %found.at = getelementptr i32, ptr addrspace(1) %out, i64 13
  store <4 x i8> %found.bytes, ptr addrspace(1) %found.at, align 4
  %active = call <4 x i1> @llvm.get.active.lane.mask(i32 %first, i32 3)
  %active.bytes = zext <4 x i1> %active to <4 x i8>
  %active.at = getelementptr i32, ptr addrspace(1) %out, i64 14
  store <4 x i8> %active.bytes, ptr addrspace(1) %active.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, <4 x i8> <i8 1, i8 2, i8 3, i8 4>, <4 x i8> <i8 5, i8 6, i8 7, i8 8>, <4 x i1> <i1 0, i1 1, i1 1, i1 0>)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 15
  call spir_func void @check(ptr addrspace(1) %row1, <4 x i8> <i8 1, i8 2, i8 3, i8 4>, <4 x i8> <i8 5, i8 6, i8 7, i8 8>, <4 x i1> <i1 0, i1 0, i1 0, i1 0>)
  ret void
}
