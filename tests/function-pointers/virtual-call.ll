; A vtable holds its functions as global pointers, which they become through Generic.
; HAS: (?s)(%\w+) = OpSpecConstantOp %\w+ PtrCastToGeneric.*OpSpecConstantOp %\w+ GenericCastToPtr \1
; PoCL has no function pointers.
; RUNTIME: intel
; IN: 1 6
; OUT: 36
target triple = "spirv64-intel"

target datalayout = "e-i64:64-G1-P9-A0"

@doubler = internal addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr addrspace(9) @twice to ptr addrspace(1))]
@squarer = internal addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) null, ptr addrspace(1) addrspacecast (ptr addrspace(9) @square to ptr addrspace(1))]

define internal i32 @twice(i32 %x) addrspace(9) {
  %y = add i32 %x, %x
  ret i32 %y
}

define internal i32 @square(i32 %x) addrspace(9) {
  %y = mul i32 %x, %x
  ret i32 %y
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) addrspace(9) {
  %choice = load i32, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i64 1
  %x = load i32, ptr addrspace(1) %second
  %squares = icmp ne i32 %choice, 0
  %table = select i1 %squares, ptr addrspace(1) @squarer, ptr addrspace(1) @doubler
  %entry = getelementptr ptr addrspace(1), ptr addrspace(1) %table, i64 1
  %method = load ptr addrspace(9), ptr addrspace(1) %entry
  %y = call addrspace(9) i32 %method(i32 %x)
  store i32 %y, ptr addrspace(1) %out
  ret void
}
