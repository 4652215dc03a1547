; A local variable takes the name of its exported alias. An address in an initializer that is just
; the variable again is still no constituent.
; HAS: OpDecorate (%\w+) LinkageAttributes "public" Export\n(?s:.*)OpSpecConstantOp %\w+ Bitcast \1
target triple = "spirv64-unknown-unknown"

@storage = private addrspace(1) global i8 7
@public = alias i8, ptr addrspace(1) @storage
@list = addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @public, i64 0)]
