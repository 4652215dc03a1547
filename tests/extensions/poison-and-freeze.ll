; FLAGS: --spirv-ext=+SPV_KHR_poison_freeze
; HAS: (?s)(%\w+) = OpPoisonKHR %uint.*OpFreezeKHR %uint \1\n
; HAS: (?s)(%\w+) = OpUndef %uint.*OpFreezeKHR %uint \1\n
target triple = "spirv64-unknown-unknown"

define i32 @f() {
  %x = freeze i32 poison
  %y = freeze i32 undef
  %sum = add i32 %x, %y
  ret i32 %sum
}
