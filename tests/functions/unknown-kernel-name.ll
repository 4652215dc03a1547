; A name that the module does not define is an error, not a module without kernels.
; ARGS: --kernel missing
; ERROR: no function `missing`
target triple = "spirv64-unknown-unknown"

declare void @missing()
