; Odd types cross calls, alone and inside aggregates, and in memory behind `byval`.
; IN: 0xfffffffb 0xffffffff 0xffffffff 0xffffffff 0xfffffd 0x4030201 5
; OUT: 50 0 0 0 0x8060402 10 7
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

%flags = type { i1, i24 }
%result = type { i128, [0 x i32], [2 x <5 x i8>] }

define internal spir_func %result @mix(i128 %wide, i24 signext %narrow, <5 x i8> %lanes, ptr byval(%flags) %copy) noinline {
  %member = getelementptr %flags, ptr %copy, i32 0, i32 1
  %count = load i24, ptr %member
  store i24 0, ptr %member
  %sum = sub i24 %narrow, %count
  %factor = sext i24 %sum to i128
  %product = mul i128 %wide, %factor
  %doubled = add <5 x i8> %lanes, %lanes
  %first = insertvalue %result poison, i128 %product, 0
  %second = insertvalue %result %first, <5 x i8> %doubled, 2, 1
  ret %result %second
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %wide.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %wide = load i128, ptr addrspace(1) %wide.in, align 4
  %narrow.in = getelementptr i32, ptr addrspace(1) %in, i64 4
  %narrow = load i24, ptr addrspace(1) %narrow.in, align 4
  %lanes.in = getelementptr i32, ptr addrspace(1) %in, i64 5
  %lanes = load <5 x i8>, ptr addrspace(1) %lanes.in, align 4
  %slot = alloca %flags
  store %flags { i1 true, i24 7 }, ptr %slot
  %both = call spir_func %result @mix(i128 %wide, i24 signext %narrow, <5 x i8> %lanes, ptr byval(%flags) %slot)
  %product = extractvalue %result %both, 0
  %product.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i128 %product, ptr addrspace(1) %product.out, align 4
  %doubled = extractvalue %result %both, 2, 1
  %doubled.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <5 x i8> %doubled, ptr addrspace(1) %doubled.out, align 4
  %kept = load %flags, ptr %slot
  %count = extractvalue %flags %kept, 1
  %count.out = getelementptr i32, ptr addrspace(1) %out, i64 6
  store i24 %count, ptr addrspace(1) %count.out, align 4
  ret void
}
