; Typed pointers let a struct lead back to itself. Bitcode then has types ahead of their parts.
source_filename = "recursive.ll"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

%base = type { %derived addrspace(1)*, i32, %base (%base)*, [2 x { i8, %base }]* }
%derived = type { %base, %link*, float }
%link = type { [3 x %derived], %base }

@first = global %base zeroinitializer
@second = global %derived zeroinitializer
@third = global %link zeroinitializer
@pairs = global [2 x { i8, %base }] zeroinitializer

declare %base @copy(%base)
