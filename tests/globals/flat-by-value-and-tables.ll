; In flat mode a byval argument is still a copy, a table of pointers leads to other globals, and an
; atomic takes a flat pointer. PoCL misreads initializers that hold pointers.
; RUNTIME: intel
; IN: 1
; OUT: 6 5 21
target triple = "spirv64-unknown-unknown"

@numbers = internal global [2 x i32] [i32 10, i32 20]
@table = internal constant [2 x ptr] [ptr @numbers, ptr getelementptr (i8, ptr @numbers, i64 4)]

define internal spir_func i32 @bump(ptr byval(i32) %cell) noinline {
  %old = load i32, ptr %cell
  %new = add i32 %old, 1
  store i32 %new, ptr %cell
  ret i32 %new
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %cell = alloca i32
  call void @llvm.lifetime.start(ptr %cell)
  store i32 5, ptr %cell
  %bumped = call spir_func i32 @bump(ptr byval(i32) %cell)
  %flat = addrspacecast ptr addrspace(1) %out to ptr
  store i32 %bumped, ptr %flat
  %out1 = getelementptr i32, ptr %flat, i64 1
  call void @llvm.memcpy(ptr %out1, ptr %cell, i64 4, i1 false)
  call void @llvm.lifetime.end(ptr %cell)

  %index = load i32, ptr addrspace(1) %in
  %entry = getelementptr ptr, ptr @table, i32 %index
  %number = load ptr, ptr %entry
  atomicrmw add ptr %number, i32 1 seq_cst
  %value = load i32, ptr getelementptr (i32, ptr @numbers, i64 1)
  %out2 = getelementptr i32, ptr %flat, i64 2
  store i32 %value, ptr %out2
  ret void
}
