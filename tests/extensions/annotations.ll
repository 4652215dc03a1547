; An annotation is UserSemantic, with its values spelled out after the text.
; HAS: OpDecorate %counter UserSemantic "shared"
; HAS: OpDecorate %\w+ UserSemantic "range: -1, 8"
; HAS: (?s)OpDecorate (%\w+) UserSemantic "slot".*\n\1 = OpVariable %_ptr_Function_uint
; LACKS: OpName %\w+ "text
target triple = "spirv64-unknown-unknown"

@counter = internal addrspace(1) global i32 0
@text.shared = private addrspace(1) constant [7 x i8] c"shared\00", section "llvm.metadata"
@text.range = private addrspace(1) constant [6 x i8] c"range\00", section "llvm.metadata"
@text.slot = private addrspace(1) constant [5 x i8] c"slot\00", section "llvm.metadata"
@values = private addrspace(1) constant { i32, i32 } { i32 -1, i32 8 }, section "llvm.metadata"
@llvm.global.annotations = appending addrspace(1) global [1 x { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }] [{ ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) } { ptr addrspace(1) @counter, ptr addrspace(1) @text.shared, ptr addrspace(1) null, i32 1, ptr addrspace(1) null }], section "llvm.metadata"

define spir_kernel void @test(ptr addrspace(1) %out) {
  %slot = alloca i32
  %generic = addrspacecast ptr %slot to ptr addrspace(4)
  call void @llvm.var.annotation.p4.p1(ptr addrspace(4) %generic, ptr addrspace(1) @text.slot, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %noted = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %out, ptr addrspace(1) @text.range, ptr addrspace(1) null, i32 0, ptr addrspace(1) @values)
  store i32 1, ptr addrspace(1) %noted
  ret void
}
