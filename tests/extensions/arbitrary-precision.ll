; An integer of more than 64 bits is passed and returned through memory.
; FLAGS: --spirv-ext=+SPV_INTEL_arbitrary_precision_integers,+SPV_INTEL_arbitrary_precision_fixed_point
; HAS: (?s)(%\w+) = OpTypeInt 68 0.*(%\w+) = OpLoad \1 %\w+\n(%\w+) = OpFixedExpALTERA \1 \2 0 20 21 0 1\n.*OpStore %\w+ \3
target triple = "spirv64-unknown-unknown"

define void @f(ptr %result, ptr %x) {
  call void @__spirv_FixedExpINTEL(ptr sret(i68) %result, ptr byval(i68) %x, i1 false, i32 20, i32 21, i32 0, i32 1)
  ret void
}

declare void @__spirv_FixedExpINTEL(ptr sret(i68), ptr byval(i68), i1, i32, i32, i32, i32)
