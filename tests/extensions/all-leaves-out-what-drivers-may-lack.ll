; FLAGS: --spirv-ext=all
; IN: 1 2 3 4 5
; OUT: 2 4 6 8 10
; LACKS: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load <5 x i32>, ptr addrspace(1) %in, align 4
  %frozen = freeze <5 x i32> %x
  %twice = add <5 x i32> %frozen, %frozen
  store <5 x i32> %twice, ptr addrspace(1) %out, align 4
  ret void
}
