; A wide integer rounds once, to nearest and to even, and a float converts back exactly.
; IN: 0 0x8000 0 16 0 0xc0060000 0xda24260
; OUT: 0 0x46300000 1 0x46300000 0xf1800000 0x6400 0 0x10000
; OUT: 0 16 0 0 0 240 0xfffffffe 0xffffffff
; OUT: 0xffffffff 0xffffffff 0 0 0
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %tie.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %tie = load i128, ptr addrspace(1) %tie.in, align 4
  %above = add i128 %tie, 1
  %even = uitofp i128 %tie to double
  %even.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store double %even, ptr addrspace(1) %even.out, align 4
  %up = uitofp i128 %above to double
  %up.out = getelementptr i32, ptr addrspace(1) %out, i64 2
  store double %up, ptr addrspace(1) %up.out, align 4
  %negative = sub i128 0, %above
  %single = sitofp i128 %negative to float
  %single.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store float %single, ptr addrspace(1) %single.out, align 4
  %small = lshr i128 %tie, 90
  %half = uitofp i128 %small to half
  %half.out = getelementptr i32, ptr addrspace(1) %out, i64 5
  store half %half, ptr addrspace(1) %half.out, align 4
  %unsigned = fptoui double %up to i128
  %unsigned.out = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i128 %unsigned, ptr addrspace(1) %unsigned.out, align 4
  %signed = fptosi float %single to i104
  %signed.out = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i104 %signed, ptr addrspace(1) %signed.out, align 4
  %fraction.in = getelementptr i32, ptr addrspace(1) %in, i64 4
  %fraction = load double, ptr addrspace(1) %fraction.in, align 4
  %whole = fptosi double %fraction to i128
  %whole.out = getelementptr i32, ptr addrspace(1) %out, i64 14
  store i128 %whole, ptr addrspace(1) %whole.out, align 4
  %tiny.in = getelementptr i32, ptr addrspace(1) %in, i64 6
  %tiny = load float, ptr addrspace(1) %tiny.in, align 4
  %zero = fptoui float %tiny to i72
  %zero.out = getelementptr i32, ptr addrspace(1) %out, i64 18
  store i72 %zero, ptr addrspace(1) %zero.out, align 4
  ret void
}
