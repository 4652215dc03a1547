; The constant expressions that later releases dropped. None of these folds.
source_filename = "expressions.ll"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"

@a = extern_weak global [4 x i32]
@b = extern_weak global i32
@arithmetic = global i64 mul nsw (i64 lshr exact (i64 ptrtoint (ptr @a to i64), i64 2), i64 3)
@choice = global i32 select (i1 icmp ult (ptr @a, ptr @b), i32 1, i32 2)
@float = global float fneg (float sitofp (i32 ptrtoint (ptr @a to i32) to float))
@order = global i1 fcmp olt (float bitcast (i32 ptrtoint (ptr @a to i32) to float), float 1.0)
@lane = global i32 extractelement (<2 x i32> <i32 1, i32 2>, i32 ptrtoint (ptr @b to i32))
@lanes = global <2 x i32> insertelement (<2 x i32> <i32 1, i32 2>, i32 3, i32 ptrtoint (ptr @b to i32))
@inside = global ptr getelementptr inbounds ([4 x i32], ptr @a, i64 0, i64 2)
@outside = global ptr getelementptr (i8, ptr @b, i64 -9)
