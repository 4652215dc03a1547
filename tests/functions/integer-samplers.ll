; SPIR 1.2 has samplers as `i32`: a parameter, flags, or flags in a constant.
; HAS: (?s)(%\w+) = OpTypeSampler.*OpFunctionParameter \1\n
; HAS: OpConstantSampler %\w+ ClampToEdge 0 Nearest
; HAS: OpConstantSampler %\w+ Repeat 1 Linear
target triple = "spirv64-unknown-unknown"

@repeating = addrspace(2) constant i32 39

define spir_kernel void @test(ptr addrspace(1) %image, i32 %sampler, ptr addrspace(1) %out) !kernel_arg_base_type !{!"image2d_t", !"sampler_t", !"float4*"} {
  %slot = alloca i32
  store i32 %sampler, ptr %slot
  %given = load i32, ptr %slot
  %declared = load i32, ptr addrspace(2) @repeating
  %x = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1) %image, i32 %given, <2 x float> zeroinitializer)
  %y = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1) %image, i32 18, <2 x float> zeroinitializer)
  %z = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1) %image, i32 %declared, <2 x float> zeroinitializer)
  ret void
}

declare <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1), i32, <2 x float>)
