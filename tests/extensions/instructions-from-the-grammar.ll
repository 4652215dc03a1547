; None of these has code of its own, but for the pointee of a predicated access.
; FLAGS: --spirv-ext=all
; HAS: OpSubgroup2DBlockLoadINTEL %uint_1 %uint_32 %uint_2 %uint_1
; HAS: OpSubgroupMatrixMultiplyAccumulateINTEL %uint %uint_32 %\w+ %\w+ %\w+ MatrixASignedComponentsINTEL
; HAS: OpConvertHandleToSamplerINTEL
; HAS: OpPredicatedLoadINTEL %float
; HAS: OpRoundFToTF32INTEL %float
; HAS: OpFPGARegALTERA %uint
; HAS: OpPtrCastToCrossWorkgroupALTERA
target triple = "spirv64-unknown-unknown"

@register = private addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00"

define void @f(ptr addrspace(1) %data, ptr %slot, ptr addrspace(5) %device, i1 %flag, i32 %x, <8 x i32> %rows) {
  call void @__spirv_Subgroup2DBlockLoadINTEL(i32 1, i32 32, i32 2, i32 1, ptr addrspace(1) %data, i32 64, i32 64, i32 64, <2 x i32> zeroinitializer, ptr %slot)
  call i32 @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32 32, i32 %x, <8 x i32> %rows, i32 %x, i32 1)
  call target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64 1)
  %loaded = call float @__spirv_PredicatedLoadINTEL(ptr addrspace(1) %data, i1 %flag, float 0.0)
  call float @__spirv_RoundFToTF32INTEL(float %loaded)
  call i32 @llvm.annotation.i32.p1(i32 %x, ptr addrspace(1) @register, ptr addrspace(1) null, i32 0)
  %global = addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
  ret void
}

declare void @__spirv_Subgroup2DBlockLoadINTEL(i32, i32, i32, i32, ptr addrspace(1), i32, i32, i32, <2 x i32>, ptr)
declare i32 @__spirv_SubgroupMatrixMultiplyAccumulateINTEL(i32, i32, <8 x i32>, i32, i32)
declare target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64)
declare float @__spirv_PredicatedLoadINTEL(ptr addrspace(1), i1, float)
declare float @__spirv_RoundFToTF32INTEL(float)
