; A store through a `byref` parameter reaches the caller. The name is of the kind that Zig makes.
; IN: 9
; OUT: 9
target triple = "spirv64-unknown-unknown"

define internal spir_func void @"Cell(u32,1).set"(ptr byref(i32) %cell, i32 %value) noinline {
  store i32 %value, ptr %cell
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %cell = alloca i32
  store i32 1, ptr %cell
  %value = load i32, ptr addrspace(1) %in
  call spir_func void @"Cell(u32,1).set"(ptr byref(i32) %cell, i32 %value)
  %seen = load i32, ptr %cell
  store i32 %seen, ptr addrspace(1) %out
  ret void
}
