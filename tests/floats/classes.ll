; llvm.is.fpclass tells the ten classes apart, and takes unions of them.
; OUT: 0 0x10000 0 0x1000000 0 0 0x10100 0 0x1010101 1 0 0 1
; OUT: 0 0x10000 0 0x1000000 0x1010101 0x101 0x10100 0 0 0 0 0 0
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, <8 x i16> %halves, i64 %bits) noinline {
  %h = bitcast <8 x i16> %halves to <8 x half>
  %d = bitcast i64 %bits to double
  %signalling = call <8 x i1> @llvm.is.fpclass(<8 x half> %h, i32 1)
  %signalling.bytes = zext <8 x i1> %signalling to <8 x i8>
  store <8 x i8> %signalling.bytes, ptr addrspace(1) %out, align 4
  %quiet = call <8 x i1> @llvm.is.fpclass(<8 x half> %h, i32 2)
  %quiet.bytes = zext <8 x i1> %quiet to <8 x i8>
  %quiet.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store <8 x i8> %quiet.bytes, ptr addrspace(1) %quiet.at, align 4
  %negative = call <8 x i1> @llvm.is.fpclass(<8 x half> %h, i32 60)
  %negative.bytes = zext <8 x i1> %negative to <8 x i8>
  %negative.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <8 x i8> %negative.bytes, ptr addrspace(1) %negative.at, align 4
  %subnormal = call <8 x i1> @llvm.is.fpclass(<8 x half> %h, i32 144)
  %subnormal.bytes = zext <8 x i1> %subnormal to <8 x i8>
  %subnormal.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store <8 x i8> %subnormal.bytes, ptr addrspace(1) %subnormal.at, align 4
  %positive.finite = call <8 x i1> @llvm.is.fpclass(<8 x half> %h, i32 448)
  %positive.finite.bytes = zext <8 x i1> %positive.finite to <8 x i8>
  %positive.finite.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <8 x i8> %positive.finite.bytes, ptr addrspace(1) %positive.finite.at, align 4
  %none = call <8 x i1> @llvm.is.fpclass(<8 x half> %h, i32 0)
  %none.bytes = zext <8 x i1> %none to <8 x i8>
  %none.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store <8 x i8> %none.bytes, ptr addrspace(1) %none.at, align 4
  %normal = call i1 @llvm.is.fpclass(double %d, i32 264)
  %normal.word = zext i1 %normal to i32
  %normal.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i32 %normal.word, ptr addrspace(1) %normal.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, <8 x i16> <i16 0, i16 1, i16 1023, i16 1024, i16 31743, i16 31744, i16 31745, i16 32256>, i64 4503599627370496)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 13
  call spir_func void @check(ptr addrspace(1) %row1, <8 x i16> <i16 -32768, i16 -32767, i16 -31745, i16 -31744, i16 -1025, i16 -1024, i16 -1023, i16 -512>, i64 4503599627370495)
  ret void
}
