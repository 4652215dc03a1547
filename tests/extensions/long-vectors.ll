; FLAGS: --spirv-ext=+SPV_EXT_long_vector
; HAS: OpCapability LongVectorEXT
; HAS: OpFAdd %v5float
target triple = "spirv64-unknown-unknown"

define <5 x float> @f(<5 x float> %x, ptr addrspace(1) %out) {
  %twice = fadd <5 x float> %x, %x
  %root = call <5 x float> @llvm.sqrt.v5f32(<5 x float> %twice)
  %is_small = fcmp olt <5 x float> %root, %x
  %least = select <5 x i1> %is_small, <5 x float> %root, <5 x float> %x
  store <5 x float> %least, ptr addrspace(1) %out
  ret <5 x float> %least
}
