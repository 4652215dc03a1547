; Constructors run by priority, after the cycle is closed. PoCL runs no Initializer kernel.
; RUNTIME: intel
; IN: 0
; OUT: 12
; HAS: OpExecutionMode %\w+ Finalizer
target triple = "spirv64-unknown-unknown"

@state = internal addrspace(1) global { i32, ptr addrspace(1) } { i32 0, ptr addrspace(1) @state }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 200, ptr @second, ptr null },
  { i32, ptr, ptr } { i32 100, ptr @first, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @first, ptr null }]

define internal spir_func void @first() {
  %self = load ptr addrspace(1), ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @state, i64 8)
  store i32 10, ptr addrspace(1) %self
  ret void
}

define internal spir_func void @second() {
  %old = load i32, ptr addrspace(1) @state
  %new = add i32 %old, 2
  store i32 %new, ptr addrspace(1) @state
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %value = load i32, ptr addrspace(1) @state
  store i32 %value, ptr addrspace(1) %out
  ret void
}
