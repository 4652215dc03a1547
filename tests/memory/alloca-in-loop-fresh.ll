; Each round gets a slot of its own, so the previous one keeps its value. PoCL lacks the extension.
; FLAGS: --spirv-ext=+SPV_INTEL_variable_length_array
; RUNTIME: intel
; IN: 4
; OUT: 2
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count = load i32, ptr addrspace(1) %in
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %previous = phi ptr [ null, %entry ], [ %slot, %loop ]
  %slot = alloca i32
  store i32 %index, ptr %slot
  %next = add i32 %index, 1
  %is.done = icmp eq i32 %next, %count
  br i1 %is.done, label %done, label %loop
done:
  %value = load i32, ptr %previous
  store i32 %value, ptr addrspace(1) %out
  ret void
}
