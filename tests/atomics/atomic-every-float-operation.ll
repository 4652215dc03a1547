; Each operation on floats, without an extension; the loop ends on a NaN too.
; LACKS: OpExtension
; OUT: 0xc0000000 0xbf000000 0x40600000 0x3fc00000 0xc0000000 0x3fc00000 0xc0000000
; OUT: 0x3f800000 0x7fc00000 0x7fc00000 0x3f800000 0x3f800000 0x7fc00000 0x7fc00000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, float %a, float %b) noinline {
  %cell = getelementptr float, ptr addrspace(1) %out, i64 500
  store float %a, ptr addrspace(1) %cell
  atomicrmw xchg ptr addrspace(1) %cell, float %b seq_cst
  %xchg = load float, ptr addrspace(1) %cell
  store float %xchg, ptr addrspace(1) %out, align 4
  store float %a, ptr addrspace(1) %cell
  atomicrmw fadd ptr addrspace(1) %cell, float %b seq_cst
  %fadd = load float, ptr addrspace(1) %cell
  %fadd.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store float %fadd, ptr addrspace(1) %fadd.at, align 4
  store float %a, ptr addrspace(1) %cell
  atomicrmw fsub ptr addrspace(1) %cell, float %b seq_cst
  %fsub = load float, ptr addrspace(1) %cell
  %fsub.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store float %fsub, ptr addrspace(1) %fsub.at, align 4
  store float %a, ptr addrspace(1) %cell
  atomicrmw fmax ptr addrspace(1) %cell, float %b seq_cst
  %fmax = load float, ptr addrspace(1) %cell
  %fmax.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store float %fmax, ptr addrspace(1) %fmax.at, align 4
  store float %a, ptr addrspace(1) %cell
  atomicrmw fmin ptr addrspace(1) %cell, float %b seq_cst
  %fmin = load float, ptr addrspace(1) %cell
  %fmin.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store float %fmin, ptr addrspace(1) %fmin.at, align 4
  store float %a, ptr addrspace(1) %cell
  atomicrmw fmaximum ptr addrspace(1) %cell, float %b seq_cst
  %fmaximum = load float, ptr addrspace(1) %cell
  %fmaximum.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store float %fmaximum, ptr addrspace(1) %fmaximum.at, align 4
  store float %a, ptr addrspace(1) %cell
  atomicrmw fminimum ptr addrspace(1) %cell, float %b seq_cst
  %fminimum = load float, ptr addrspace(1) %cell
  %fminimum.at = getelementptr i32, ptr addrspace(1) %out, i64 6
  store float %fminimum, ptr addrspace(1) %fminimum.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, float 1.5, float -2.0)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 7
  call spir_func void @check(ptr addrspace(1) %row1, float 0x7FF8000000000000, float 1.0)
  ret void
}
