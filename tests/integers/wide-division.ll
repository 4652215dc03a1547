; Each kind of division on wide integers, by the short path and the long one.
; HAS: "spirel.sdiv.i128"
; IN: 0x89abcdef 0x1234567 0x6543210f 0xedcba987 63 0 1 0
; IN: 0xfffffc18 0xffffffff 0xffffffff 0xffffffff
; OUT: 0x654320d4 0xedcba987 0 0 0x89abcdef 0x1234567 0x6543210f 0xedcba987
; OUT: 0x45c0158d 0x522cc3c5 0xe587de6e 0x4a90b 0x9e26aa03 0x7c048d15 0xffffffff 0xffffffff
; OUT: 0xffffff72 0xffffffff 0xffffffff 0xffffffff 0xdb17d 0 0
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %a.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i128, ptr addrspace(1) %a.in, align 4
  %b.in = getelementptr i32, ptr addrspace(1) %in, i64 4
  %b = load i128, ptr addrspace(1) %b.in, align 4
  %c.in = getelementptr i32, ptr addrspace(1) %in, i64 8
  %c = load i128, ptr addrspace(1) %c.in, align 4
  %udiv = udiv i128 %a, %b
  %udiv.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i128 %udiv, ptr addrspace(1) %udiv.out, align 4
  %urem = urem i128 %a, %c
  %urem.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i128 %urem, ptr addrspace(1) %urem.out, align 4
  %sdiv = sdiv i128 %a, %c
  %sdiv.out = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i128 %sdiv, ptr addrspace(1) %sdiv.out, align 4
  %srem = srem i128 %a, %b
  %srem.out = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i128 %srem, ptr addrspace(1) %srem.out, align 4
  %short = sdiv i128 %c, 7
  %short.out = getelementptr i32, ptr addrspace(1) %out, i64 16
  store i128 %short, ptr addrspace(1) %short.out, align 4
  %x = trunc i128 %a to i72
  %odd = srem i72 %x, 1000003
  %odd.out = getelementptr i32, ptr addrspace(1) %out, i64 20
  store i72 %odd, ptr addrspace(1) %odd.out, align 4
  ret void
}
