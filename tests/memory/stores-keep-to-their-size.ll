; A store of an odd type leaves the bytes after its store size alone.
; IN: 0
; OUT: 0xff000000 255 0 0xffff0000 0 0 0xffff0000 0xffff0000
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %zero.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %zero = load i32, ptr addrspace(1) %zero.in, align 4
  %ones = sub i32 %zero, 1
  %some = insertelement <8 x i32> poison, i32 %ones, i32 0
  %all = shufflevector <8 x i32> %some, <8 x i32> poison, <8 x i32> zeroinitializer
  %all.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <8 x i32> %all, ptr addrspace(1) %all.out, align 4
  store i24 0, ptr addrspace(1) %out, align 4
  %second = getelementptr i8, ptr addrspace(1) %out, i64 5
  store i72 0, ptr addrspace(1) %second, align 1
  %third = getelementptr i8, ptr addrspace(1) %out, i64 16
  store <5 x i16> zeroinitializer, ptr addrspace(1) %third, align 4
  %fourth = getelementptr i8, ptr addrspace(1) %out, i64 28
  store <16 x i1> zeroinitializer, ptr addrspace(1) %fourth, align 4
  ret void
}
