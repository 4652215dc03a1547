; Carries, products, shifts and comparisons across limbs.
; IN: 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0 0 0x89abcdef 0x1234567
; IN: 0x76543210 0xfedcba98 1 0x80000000 1 0 0 0
; IN: 0 0
; OUT: 0 0 0 0 1 0 0x76543211 0xfedcba98
; OUT: 0x89abcdef 0x1234567 0xffffffff 0x7fffffff 0x6f0d5adf 0x235a1df7 0x5908ef73 0xbb910379
; OUT: 0x771a428c 0x1dac59bf 0x89abcdef 0x1234567 0x76543210 0xfedcba98 1 0x80000000
; OUT: 0 0 0x89abcdef 0x1234567 0x76543210 0xfedcba98 0 0xff000000
; OUT: 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xffffffff 1 1
; OUT: 0x17f2 0 0xfffffe00 0xffffffff
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %a.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i192, ptr addrspace(1) %a.in, align 4
  %b.in = getelementptr i32, ptr addrspace(1) %in, i64 6
  %b = load i192, ptr addrspace(1) %b.in, align 4
  %one.in = getelementptr i32, ptr addrspace(1) %in, i64 12
  %one = load i192, ptr addrspace(1) %one.in, align 4
  %carried = add i192 %a, %one
  %carried.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i192 %carried, ptr addrspace(1) %carried.out, align 4
  %borrowed = sub i192 %carried, %b
  %borrowed.out = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i192 %borrowed, ptr addrspace(1) %borrowed.out, align 4
  %product = mul i192 %borrowed, %b
  %product.out = getelementptr i32, ptr addrspace(1) %out, i64 12
  store i192 %product, ptr addrspace(1) %product.out, align 4
  %none = sub i192 %one, 1
  %limb = shl i192 %one, 6
  %far = add i192 %limb, 71
  %unmoved = lshr i192 %b, %none
  %unmoved.out = getelementptr i32, ptr addrspace(1) %out, i64 18
  store i192 %unmoved, ptr addrspace(1) %unmoved.out, align 4
  %moved = shl i192 %b, %limb
  %moved.out = getelementptr i32, ptr addrspace(1) %out, i64 24
  store i192 %moved, ptr addrspace(1) %moved.out, align 4
  %signed = ashr i192 %b, %far
  %signed.out = getelementptr i32, ptr addrspace(1) %out, i64 30
  store i192 %signed, ptr addrspace(1) %signed.out, align 4
  %odd = trunc i192 %a to i65
  %top = ashr i65 %odd, 3
  %filled = zext i65 %top to i96
  %filled.out = getelementptr i32, ptr addrspace(1) %out, i64 36
  store i96 %filled, ptr addrspace(1) %filled.out, align 4
  %below = icmp slt i192 %b, %a
  %above = icmp ugt i192 %carried, %a
  %both = and i1 %below, %above
  %flag = zext i1 %both to i32
  %flag.out = getelementptr i32, ptr addrspace(1) %out, i64 39
  store i32 %flag, ptr addrspace(1) %flag.out, align 4
  %long = sext i192 %b to i1024
  %square = mul i1024 %long, %long
  %cube = mul i1024 %square, %long
  %middle = lshr i1024 %cube, 500
  %piece = trunc i1024 %middle to i128
  %piece.out = getelementptr i32, ptr addrspace(1) %out, i64 40
  store i128 %piece, ptr addrspace(1) %piece.out, align 4
  ret void
}
