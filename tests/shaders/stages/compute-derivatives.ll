; FLAGS: --spirv-ext=+SPV_KHR_compute_shader_derivatives
; HAS: OpExecutionMode %main DerivativeGroupQuads
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@shared = external hidden addrspace(3) global float

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,2,1" {
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %x = uitofp i32 %id to float
  %slope = call float @llvm.spv.ddx.f32(float %x)
  store float %slope, ptr addrspace(3) @shared
  ret void
}

declare i32 @llvm.spv.thread.id.i32(i32)
declare float @llvm.spv.ddx.f32(float)
