; Without its extension, `bfloat` still rounds once, to nearest and to even.
; IN: 0x3f813f80 0x1000 0x3ff01000 0xffffffff 0xfffffefe 0x3f88 0x7f800001 0x7f81
; OUT: 0x3f823f80 0x3f81 0xd381 0x3f91 0x7fc0 0xff81 0 0xfffffefe
; OUT: 0xffffffff 0xffffffff 1
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

declare bfloat @llvm.fma.bf16(bfloat, bfloat, bfloat)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  ; 1 + 2^-8 is a tie, and so is 1 + 3 * 2^-8.
  %a.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load <2 x bfloat>, ptr addrspace(1) %a.in, align 4
  %ties = fadd <2 x bfloat> %a, splat (bfloat 0xR3B80)
  %ties.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <2 x bfloat> %ties, ptr addrspace(1) %ties.out, align 4
  ; Each of the next three is just above a tie, by too little for a float to tell.
  %double.in = getelementptr i32, ptr addrspace(1) %in, i64 1
  %double = load double, ptr addrspace(1) %double.in, align 4
  %from.double = fptrunc double %double to bfloat
  %from.double.out = getelementptr i32, ptr addrspace(1) %out, i64 1
  store bfloat %from.double, ptr addrspace(1) %from.double.out, align 4
  %long.in = getelementptr i32, ptr addrspace(1) %in, i64 3
  %long = load i64, ptr addrspace(1) %long.in, align 4
  %from.long = sitofp i64 %long to bfloat
  %from.long.out = getelementptr i32, ptr addrspace(1) %out, i64 2
  store bfloat %from.long, ptr addrspace(1) %from.long.out, align 4
  %factor.in = getelementptr i32, ptr addrspace(1) %in, i64 5
  %factor = load bfloat, ptr addrspace(1) %factor.in, align 4
  %fused = call bfloat @llvm.fma.bf16(bfloat %factor, bfloat %factor, bfloat 0xR2B80)
  %fused.out = getelementptr i32, ptr addrspace(1) %out, i64 3
  store bfloat %fused, ptr addrspace(1) %fused.out, align 4
  %nan.in = getelementptr i32, ptr addrspace(1) %in, i64 6
  %nan = load float, ptr addrspace(1) %nan.in, align 4
  %still.nan = fptrunc float %nan to bfloat
  %still.nan.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store bfloat %still.nan, ptr addrspace(1) %still.nan.out, align 4
  %signalling.in = getelementptr i32, ptr addrspace(1) %in, i64 7
  %signalling = load bfloat, ptr addrspace(1) %signalling.in, align 4
  %negated = fneg bfloat %signalling
  %negated.out = getelementptr i32, ptr addrspace(1) %out, i64 5
  store bfloat %negated, ptr addrspace(1) %negated.out, align 4
  %integer = fptosi bfloat %from.long to i128
  %integer.out = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i128 %integer, ptr addrspace(1) %integer.out, align 4
  %less = fcmp olt bfloat %from.long, %factor
  %flag = zext i1 %less to i32
  %flag.out = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i32 %flag, ptr addrspace(1) %flag.out, align 4
  ret void
}
