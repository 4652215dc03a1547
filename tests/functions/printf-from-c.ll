; C keeps its formats in address space 0, and needs no extension for that. In such a module
; `to_private` gives a flat pointer.
; LACKS: OpExtension
; IN: 17
; OUT: 17
; STDOUT: a=17 text;17 text;
target triple = "spirv64-unknown-unknown"

@format = private constant [9 x i8] c"a=%d %s;\00"
@text = private constant [5 x i8] c"text\00"

declare i32 @printf(ptr, ...)
declare spir_func ptr @__to_private(ptr addrspace(4))

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca i32
  %a = load i32, ptr addrspace(1) %in
  store i32 %a, ptr %slot
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, ptr @text)
  call i32 (ptr, ...) @printf(ptr getelementptr (i8, ptr @format, i64 2), i32 %a, ptr @text)
  %generic = addrspacecast ptr %slot to ptr addrspace(4)
  %private = call spir_func ptr @__to_private(ptr addrspace(4) %generic)
  %b = load i32, ptr %private
  store i32 %b, ptr addrspace(1) %out
  ret void
}
