; Only a kernel's specialization constants can compute with floats.
; ERROR: a shader's constant cannot be computed with OpConvertUToF
target triple = "spirv1.6-unknown-vulkan1.3-library"

@floats = internal addrspace(10) global [2 x float] [float 0.0, float uitofp (i32 7 to float)]

define float @get(i32 %index) {
  %at = getelementptr float, ptr addrspace(10) @floats, i32 %index
  %value = load float, ptr addrspace(10) %at
  ret float %value
}
