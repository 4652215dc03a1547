; A library exports what is not hidden, and imports what it does not define.
; HAS: LinkageAttributes "twice" Export
; HAS: LinkageAttributes "once" Import
; LACKS: LinkageAttributes "helper"
target triple = "spirv1.6-unknown-vulkan1.3-library"

define i32 @twice(i32 %x) {
  %once = call i32 @helper(i32 %x)
  %twice = add i32 %once, %once
  ret i32 %twice
}

define hidden i32 @helper(i32 %x) {
  %once = call i32 @once(i32 %x)
  ret i32 %once
}

declare i32 @once(i32)
