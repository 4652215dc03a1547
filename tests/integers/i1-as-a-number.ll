; Every way in which `i1` is a number and not a truth value.
; LACKS: OpTypePointer \w+ %(v\d+)?bool
; IN: 12 10 0xbf800000
; OUT: 134 180 10 6 1
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %a.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %a = load <4 x i1>, ptr addrspace(1) %a.in, align 4
  %b.in = getelementptr i32, ptr addrspace(1) %in, i64 1
  %b = load <4 x i1>, ptr addrspace(1) %b.in, align 4
  %sub = sub <4 x i1> %a, %b
  %mul = mul <4 x i1> %a, %b
  %ugt = icmp ugt <4 x i1> %a, %b
  %sge = icmp sge <4 x i1> %a, %b
  %first = shufflevector <4 x i1> %sub, <4 x i1> %mul, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %second = shufflevector <4 x i1> %ugt, <4 x i1> %sge, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %first.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <8 x i1> %first, ptr addrspace(1) %first.out, align 4
  %second.out = getelementptr i32, ptr addrspace(1) %out, i64 1
  store <8 x i1> %second, ptr addrspace(1) %second.out, align 4
  %f.in = getelementptr i32, ptr addrspace(1) %in, i64 2
  %f = load float, ptr addrspace(1) %f.in, align 4
  %true = fptosi float %f to i1
  %before = getelementptr i32, ptr addrspace(1) %f.in, i1 %true
  %word = load i32, ptr addrspace(1) %before
  %word.out = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %word, ptr addrspace(1) %word.out, align 4
  %lane = extractelement <2 x i32> <i32 5, i32 6>, i1 %true
  %lane.out = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i32 %lane, ptr addrspace(1) %lane.out, align 4
  switch i1 %true, label %done [ i1 true, label %taken ]
taken:
  br label %done
done:
  %path = phi i32 [ 0, %entry ], [ 1, %taken ]
  %path.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %path, ptr addrspace(1) %path.out, align 4
  ret void
}
