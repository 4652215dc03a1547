; The bits above an odd width never leak into an operation that would notice them.
; LACKS: OpTypeInt (24|40)
; IN: 0xfffff0 0x800123 5 0xfffffff9 0x97fff 0
; OUT: 0x1999d0 0xfffff0 0xffffb0 0x7fffd 0xfffffd 0xc2a00000 0xffffffb0 255
; OUT: 0xfffff0 0xfffffff9 0xffff 192
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %a.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load i24, ptr addrspace(1) %a.in, align 4
  %b.in = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load i24, ptr addrspace(1) %b.in, align 4
  %n.in = getelementptr i32, ptr addrspace(1) %in, i64 2
  %n = load i24, ptr addrspace(1) %n.in, align 4
  ; Both of these overflow into the spare bits.
  %sum = add i24 %a, %b
  %product = mul i24 %a, %n
  %quotient = udiv i24 %sum, %n
  %quotient.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i24 %quotient, ptr addrspace(1) %quotient.out, align 4
  %signed = sdiv i24 %product, %n
  %signed.out = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i24 %signed, ptr addrspace(1) %signed.out, align 4
  %remainder = srem i24 %product, %b
  %remainder.out = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i24 %remainder, ptr addrspace(1) %remainder.out, align 4
  %logical = lshr i24 %product, %n
  %logical.out = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i24 %logical, ptr addrspace(1) %logical.out, align 4
  %arithmetic = ashr i24 %product, %n
  %arithmetic.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i24 %arithmetic, ptr addrspace(1) %arithmetic.out, align 4
  %float = sitofp i24 %product to float
  %float.out = getelementptr i32, ptr addrspace(1) %out, i64 5
  store float %float, ptr addrspace(1) %float.out, align 4
  %back = fptosi float %float to i24
  %wide = sext i24 %back to i40
  %wide.out = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i40 %wide, ptr addrspace(1) %wide.out, align 4
  %less = icmp slt i24 %b, %sum
  %chosen = select i1 %less, i24 %sum, i24 %a
  %clean = zext i24 %chosen to i32
  %clean.out = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i32 %clean, ptr addrspace(1) %clean.out, align 4
  %v.in = getelementptr i32, ptr addrspace(1) %in, i64 3
  %v = load <3 x i24>, ptr addrspace(1) %v.in, align 4
  %doubled = shl <3 x i24> %v, <i24 1, i24 1, i24 23>
  %halved = sdiv <3 x i24> %doubled, splat (i24 2)
  %halved.out = getelementptr i32, ptr addrspace(1) %out, i64 9
  store <3 x i24> %halved, ptr addrspace(1) %halved.out, align 4
  ret void
}
