; A slot whose address does not outlive its round of the loop needs no extension, nor does a count.
; IN: 4
; OUT: 12
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count = load i32, ptr addrspace(1) %in
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %slots = alloca i32, i32 8
  %slot = getelementptr i32, ptr %slots, i32 %index
  call spir_func void @double(ptr %slot, i32 %index)
  %value = load i32, ptr %slot
  %more = add i32 %sum, %value
  %next = add i32 %index, 1
  %is.done = icmp eq i32 %next, %count
  br i1 %is.done, label %done, label %loop
done:
  store i32 %more, ptr addrspace(1) %out
  ret void
}

define internal spir_func void @double(ptr captures(none) %slot, i32 %x) noinline {
  %twice = add i32 %x, %x
  store i32 %twice, ptr %slot
  ret void
}
