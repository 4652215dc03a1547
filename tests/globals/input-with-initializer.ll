; What is in addrspace(7) comes from outside.
; ERROR: an input cannot have an initializer
target triple = "spirv64-unknown-unknown"

@setting = addrspace(7) global i32 1
