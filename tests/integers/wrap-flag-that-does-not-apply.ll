; Any operator can be read with these flags, but only four have a decoration.
; FLAGS: --spirv-ext=+SPV_KHR_no_integer_wrap_decoration
; HAS: NoUnsignedWrap
; LACKS: NoSignedWrap
target triple = "spirv64-unknown-unknown"

define spir_func i32 @f(i32 %x) {
  %sum = add nuw i32 %x, 1
  %rest = srem nsw i32 %sum, %x
  ret i32 %rest
}
