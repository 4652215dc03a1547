; AMD's consumer makes these into intrinsics again, and gets the others expanded.
; HAS: "spirv.llvm_sqrt_f32" Import
; HAS: "spirv.llvm_uadd_with_overflow_i32" Import
; HAS: "spirv.llvm_trap" Import
; LACKS: llvm_bswap|OpExtInst %
target triple = "spirv64-amd-amdhsa"

define spir_func float @mixed(float %x, i32 %n, ptr addrspace(4) %out) addrspace(4) {
  %root = call float @llvm.sqrt(float %x)
  %swapped = call i32 @llvm.bswap(i32 %n)
  %pair = call { i32, i1 } @llvm.uadd.with.overflow(i32 %swapped, i32 %n)
  %sum = extractvalue { i32, i1 } %pair, 0
  store i32 %sum, ptr addrspace(4) %out
  call void @llvm.trap()
  ret float %root
}
