; A branch on frozen poison takes one way or the other, though drivers see the poison again.
; A value that cannot be poison is left in its register.
; LACKS: OpStore %\w+ %\w+ Volatile\|Aligned 2
; IN: 1
; OUT: 7 7 7 1
target triple = "spirv64-unknown-unknown"

define internal spir_func void @either_way(i32 %maybe, ptr addrspace(1) %out) {
  %frozen = freeze i32 %maybe
  %is_five = icmp eq i32 %frozen, 5
  br i1 %is_five, label %one, label %other
one:
  store i32 7, ptr addrspace(1) %out
  ret void
other:
  store volatile i32 7, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  %out3 = getelementptr i32, ptr addrspace(1) %out, i64 3
  call spir_func void @either_way(i32 poison, ptr addrspace(1) %out)
  %shifted = shl i32 1, 40
  %is_odd = trunc i32 %shifted to i1
  %frozen = freeze i1 %is_odd
  br i1 %frozen, label %one, label %other
one:
  store i32 7, ptr addrspace(1) %out1
  br label %merge
other:
  store volatile i32 7, ptr addrspace(1) %out1
  br label %merge
merge:
  %huge = fptosi float 1.0e+10 to i32
  call spir_func void @either_way(i32 %huge, ptr addrspace(1) %out2)
  %loaded = load i16, ptr addrspace(1) %in
  %definite = freeze i16 %loaded
  store i16 %definite, ptr addrspace(1) %out3
  ret void
}
