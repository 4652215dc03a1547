; Without their extensions, hints leave nothing.
; IN: 0x40800000
; OUT: 0x40000000
; LACKS: OpExtension|INTEL|ALTERA
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 !max_work_group_size !{i32 1} !num_simd_work_items !{i32 2} !stall_enable !{i32 1} !kernel_arg_buffer_location !{i32 1, i32 2} {
  %x = load float, ptr addrspace(1) %in, !alias.scope !{!1}
  %half = fdiv float %x, 2.0, !fpmath !{float 2.5}
  store float %half, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "VCFunction" "VCSLMSize"="64" "referenced-indirectly" }
!0 = distinct !{!0}
!1 = distinct !{!1, !0}
