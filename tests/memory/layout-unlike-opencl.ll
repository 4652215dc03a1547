; With `i64` aligned to 4 bytes, members lie where the module says and not where OpenCL C would.
; ARGS:
; IN: 1
; OUT: 4 5 2 3
target datalayout = "e-i64:32"
target triple = "spirv64-unknown-unknown"

%pair = type { i32, i64 }
@pairs = addrspace(1) global [2 x %pair] [%pair { i32 1, i64 2 }, %pair { i32 3, i64 21474836484 }]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %i.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %i = load i32, ptr addrspace(1) %i.in, align 4
  %first = getelementptr [2 x %pair], ptr addrspace(1) @pairs, i32 0, i32 %i
  %pair = load %pair, ptr addrspace(1) %first
  %long = extractvalue %pair %pair, 1
  %long.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i64 %long, ptr addrspace(1) %long.out, align 4
  %word = getelementptr i32, ptr addrspace(1) @pairs, i32 %i
  %low = load i32, ptr addrspace(1) %word
  %low.out = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %low, ptr addrspace(1) %low.out, align 4
  %fourth = getelementptr i32, ptr addrspace(1) %word, i32 2
  %short = load i32, ptr addrspace(1) %fourth
  %short.out = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %short, ptr addrspace(1) %short.out, align 4
  ret void
}
