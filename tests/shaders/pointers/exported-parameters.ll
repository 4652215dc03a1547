; The pointers that an exported function takes point to what it accesses.
; HAS: OpFunctionParameter %_ptr_Function_v3float
; HAS: OpFunctionParameter %_ptr_Function__arr_float_uint_4
; HAS: OpFunctionParameter %_ptr_Function_pair
target triple = "spirv1.6-unknown-vulkan1.3-library"

%pair = type { i32, float }

define void @update(ptr dereferenceable(12) %vector, ptr dereferenceable(16) %array, ptr byval(%pair) %pair) {
  %index = load i32, ptr %pair
  store <3 x float> zeroinitializer, ptr %vector
  %element = getelementptr [4 x i8], ptr %array, i32 %index
  store float 1.0, ptr %element
  ret void
}
