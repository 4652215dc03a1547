; Vectors of pointers through a GEP into a struct with `i1`, a stack slot and a comparison.
; IN: 0 51 1 68 0x10001
; OUT: 51 1 0 0
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %first.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %first = load i128, ptr addrspace(1) %first.in, align 4
  %indices.in = getelementptr i32, ptr addrspace(1) %in, i64 4
  %indices = load <3 x i8>, ptr addrspace(1) %indices.in, align 4
  %slot = alloca <3 x ptr addrspace(1)>
  %members = getelementptr { i1, i32 }, ptr addrspace(1) %in, <3 x i8> %indices, <3 x i32> splat (i32 1)
  store <3 x ptr addrspace(1)> %members, ptr %slot
  %again = load <3 x ptr addrspace(1)>, ptr %slot
  %i = extractelement <3 x i8> %indices, i32 0
  %pointer = extractelement <3 x ptr addrspace(1)> %again, i8 %i
  %value = load i32, ptr addrspace(1) %pointer
  %value.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %value, ptr addrspace(1) %value.out, align 4
  %rotated = shufflevector <3 x ptr addrspace(1)> %again, <3 x ptr addrspace(1)> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %same = icmp eq <3 x ptr addrspace(1)> %rotated, %members
  %flags = zext <3 x i1> %same to <3 x i32>
  %flags.out = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <3 x i32> %flags, ptr addrspace(1) %flags.out, align 4
  ret void
}
