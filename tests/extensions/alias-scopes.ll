; Two scopes of one domain stay two, although their declarations have the same operands.
; FLAGS: --spirv-ext=+SPV_INTEL_memory_access_aliasing
; HAS: (?s)(%\w+) = OpAliasDomainDeclINTEL.*OpAliasScopeDeclINTEL \1\n.*OpAliasScopeDeclINTEL \1\n
; HAS: (?s)OpLoad %uint %\w+ Aligned\|AliasScopeINTELMask\|NoAliasINTELMask 4 (%\w+) (?!\1\n)(%\w+)\n.*OpStore [^\n]*AliasScopeINTELMask\|NoAliasINTELMask 4 \2 \1\n
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in, !noalias !4, !alias.scope !3
  store i32 %x, ptr addrspace(1) %out, !alias.scope !4, !noalias !3
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = !{!1}
!4 = !{!2}
