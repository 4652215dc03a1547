; The first call cannot unwind, and is a plain one. The second can.
; ERROR: (?s)`invoke` handles exceptions.*@throws
target triple = "spirv64-unknown-unknown"

declare spir_func void @returns() nounwind
declare spir_func void @throws()
declare i32 @personality(...)

define spir_func void @try() personality ptr @personality {
entry:
  invoke spir_func void @returns() to label %next unwind label %handler
next:
  invoke spir_func void @throws() to label %done unwind label %handler
handler:
  landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  ret void
}
