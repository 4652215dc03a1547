; Vectors that are cut in parts: arithmetic, shuffles across the cuts, and dynamic indices.
; IN: 0x650064 0x670066 0x690068 0x6b006a 0x6d006c 0x6f006e 0x710070 0x730072
; IN: 0x750074 0x770076 120 0x3f800000 0xc0000000 0x40400000 0xc0800000 0x40a00000
; IN: 0xc0c00000 0x40e00000 20 0 0 1 0 0xffffffff
; IN: 0xffffffff 0xffffffff 0xffffffff
; OUT: 0x1c200064 0x1e0074 0x8c22710 115 0x3840 0x650064 0x670066 0x690068
; OUT: 0x6b006a 0x6d006c 0x6f006e 0x710070 0x730072 0x38400074 0x770076 120
; OUT: 0xffffffff 0
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

declare <7 x float> @llvm.fabs.v7f32(<7 x float>)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %a.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load <21 x i16>, ptr addrspace(1) %a.in, align 4
  %b.in = getelementptr i32, ptr addrspace(1) %in, i64 11
  %b = load <7 x float>, ptr addrspace(1) %b.in, align 4
  %i.in = getelementptr i32, ptr addrspace(1) %in, i64 18
  %i = load i32, ptr addrspace(1) %i.in, align 4
  %square = mul <21 x i16> %a, %a
  %mixed = shufflevector <21 x i16> %a, <21 x i16> %square, <7 x i32> <i32 0, i32 41, i32 16, i32 20, i32 21, i32 37, i32 15>
  %size = call <7 x float> @llvm.fabs.v7f32(<7 x float> %b)
  %divisor = fptosi <7 x float> %size to <7 x i16>
  %quotient = udiv <7 x i16> %mixed, %divisor
  %is.negative = fcmp olt <7 x float> %b, zeroinitializer
  %chosen = select <7 x i1> %is.negative, <7 x i16> %quotient, <7 x i16> %mixed
  %chosen.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <7 x i16> %chosen, ptr addrspace(1) %chosen.out, align 4
  %last = extractelement <21 x i16> %square, i32 %i
  %last.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i16 %last, ptr addrspace(1) %last.out, align 4
  %j = sub i32 %i, 3
  %changed = insertelement <21 x i16> %a, i16 %last, i32 %j
  %changed.out = getelementptr i32, ptr addrspace(1) %out, i64 5
  store <21 x i16> %changed, ptr addrspace(1) %changed.out, align 4
  %wide.in = getelementptr i32, ptr addrspace(1) %in, i64 19
  %wide = load <2 x i128>, ptr addrspace(1) %wide.in, align 4
  %sum = add <2 x i128> %wide, splat (i128 -1)
  %is.less = icmp ult <2 x i128> %sum, <i128 18446744073709551616, i128 5>
  %flags = sext <2 x i1> %is.less to <2 x i32>
  %flags.out = getelementptr i32, ptr addrspace(1) %out, i64 16
  store <2 x i32> %flags, ptr addrspace(1) %flags.out, align 4
  ret void
}
