; The address of a variable whose type needs no cast is a member of another's initializer.
; IN: 1
; OUT: 9
target triple = "spirv64-unknown-unknown"

@seven = internal addrspace(1) constant i8 7
@nine = internal addrspace(1) constant i8 9
@table = internal addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) @seven, ptr addrspace(1) @nine]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %index = load i32, ptr addrspace(1) %in
  %slot = getelementptr ptr addrspace(1), ptr addrspace(1) @table, i32 %index
  %address = load ptr addrspace(1), ptr addrspace(1) %slot
  %byte = load i8, ptr addrspace(1) %address
  store i8 %byte, ptr addrspace(1) %out
  ret void
}
