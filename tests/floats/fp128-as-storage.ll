; Memory can be set aside for `fp128` as long as no value of it is used.
; HAS: OpDecorate %\w+ Alignment 16
; HAS: OpTypeStruct %uint %_arr_uchar_uint_12 %_arr_ulong_uint_2
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

@pair = addrspace(1) global { i32, fp128 } { i32 1, fp128 0xL00000000000000003FFF000000000000 }

declare spir_func fp128 @unused(fp128)

define spir_func ptr addrspace(1) @f(i32 %i) {
  %member = getelementptr { i32, fp128 }, ptr addrspace(1) @pair, i32 %i, i32 1
  ret ptr addrspace(1) %member
}
