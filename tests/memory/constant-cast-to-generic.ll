; Generic does not include constant memory, so a module that casts it keeps its constants in global
; memory, as it does a generic variable. The format of `printf` stays constant.
; HAS: OpVariable %_ptr_UniformConstant__arr_uchar_uint_4 UniformConstant
; IN: 1
; OUT: 22 5 11
; STDOUT: 22
target triple = "spirv64-unknown-unknown"

@table = internal addrspace(2) constant [2 x i32] [i32 11, i32 22]
@anywhere = internal addrspace(4) global i32 5
@format = private addrspace(2) constant [4 x i8] c"%d\0A\00"

declare spir_func i32 @printf(ptr addrspace(2), ...)

define internal spir_func i32 @read(ptr addrspace(4) %from) noinline {
  %value = load i32, ptr addrspace(4) %from
  ret i32 %value
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(2) %in) {
  %index = load i32, ptr addrspace(2) %in
  %entry = getelementptr i32, ptr addrspace(2) @table, i32 %index
  %generic = addrspacecast ptr addrspace(2) %entry to ptr addrspace(4)
  %a = call spir_func i32 @read(ptr addrspace(4) %generic)
  %b = call spir_func i32 @read(ptr addrspace(4) @anywhere)
  %c = call spir_func i32 @read(ptr addrspace(4) addrspacecast (ptr addrspace(2) @table to ptr addrspace(4)))
  call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 %a)
  store i32 %a, ptr addrspace(1) %out
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2
  ret void
}
