; Initializers keep every member at its offset: odd widths, packed bits, empty arrays and expressions.
; IN: 0
; OUT: 1 0xfffffe 0x3f800801 0 0xfffffffe 0xffffffff 255 0
; OUT: 0x20001 0x40003 5 0
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

%record = type { i1, [0 x i32], i24, <12 x i1>, bfloat, [0 x i8], i72, <5 x i16> }
@record = addrspace(1) global %record {
  i1 true, [0 x i32] zeroinitializer, i24 add (i24 -1, i24 -1), <12 x i1> bitcast (i12 2049 to <12 x i1>),
  bfloat 1.0, [0 x i8] zeroinitializer, i72 -2, <5 x i16> <i16 1, i16 2, i16 3, i16 4, i16 5> }
@nothing = addrspace(1) global [0 x i32] zeroinitializer

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %i.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %i = load i32, ptr addrspace(1) %i.in, align 4
  %bytes = getelementptr i32, ptr addrspace(1) @record, i32 %i
  %image = load <8 x i32>, ptr addrspace(1) %bytes, align 8
  %image.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <8 x i32> %image, ptr addrspace(1) %image.out, align 4
  %vector = load <5 x i16>, ptr addrspace(1) getelementptr (%record, ptr addrspace(1) @record, i32 0, i32 7)
  %vector.out = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <5 x i16> %vector, ptr addrspace(1) %vector.out, align 4
  %is.null = icmp eq ptr addrspace(1) @nothing, null
  %flag = zext i1 %is.null to i32
  %flag.out = getelementptr i32, ptr addrspace(1) %out, i64 11
  store i32 %flag, ptr addrspace(1) %flag.out, align 4
  ret void
}
