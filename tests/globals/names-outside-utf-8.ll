; SPIR-V's strings are UTF-8. Other bytes are spelled out, so the two variables keep a name each.
; HAS: OpEntryPoint Kernel %\w+ "é\\\\FF"
; HAS: LinkageAttributes "v\\\\FD" Export
; HAS: LinkageAttributes "v\\\\FE" Export
target triple = "spirv64-unknown-unknown"

@"v\FD" = addrspace(1) global i32 0
@"v\FE" = addrspace(1) global i32 0

define spir_kernel void @"\C3\A9\FF"() {
  ret void
}
