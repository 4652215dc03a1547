; A specialization constant is a number or a boolean, whatever type the call gives its declaration.
; ERROR: has no overload of these types
target triple = "spirv64-unknown-unknown"

define spir_func void @test() {
  %unused = call half @_Z20__spirv_SpecConstantif(i32 -1, half 1.5)
  ret void
}

declare ptr @_Z20__spirv_SpecConstantif(i32, half)
