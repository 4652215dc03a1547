; In flat mode a callee is cast ahead of its call, where the call's operand bundle stands.
; ARGS: --flat --ext=SPV_INTEL_function_pointers
; HAS: OpFunctionPointerCallINTEL
target triple = "spirv64-unknown-unknown"

define spir_func i32 @apply(ptr %function, i32 %x) {
  %y = call spir_func i32 %function(i32 %x) [ "tag"(i32 %x) ]
  ret i32 %y
}
