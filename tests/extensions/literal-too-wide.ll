; A literal has one word, and a number is not cut to fit it.
; ERROR: a decoration needs a constant number of 32 bits
target triple = "spirv64-unknown-unknown"

@counter = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!1}
!1 = !{i32 44, i64 4294967312}
