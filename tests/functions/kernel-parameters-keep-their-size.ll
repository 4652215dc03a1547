; A kernel takes the bytes that the host passes: in an integer if they fill one, or else by value.
; HAS: OpTypeFunction %void %\w+ %uchar %uint %ushort %_ptr_Function_\w+ %_ptr_Function_\w+
; HAS: FuncParamAttr ByVal
; HAS: OpTypeArray %float %\w+_8\b
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, i1 %flag, i24 %odd, <16 x i1> %mask, i128 %wide, <5 x float> %five) {
  store i1 %flag, ptr addrspace(1) %out
  store i24 %odd, ptr addrspace(1) %out
  store <16 x i1> %mask, ptr addrspace(1) %out
  store i128 %wide, ptr addrspace(1) %out
  store <5 x float> %five, ptr addrspace(1) %out
  ret void
}
