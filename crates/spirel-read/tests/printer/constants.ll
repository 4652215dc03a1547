%pair = type <{ i8, %inner }>
%inner = type { i1, {} }

@integers = global { i1, i7, i64, i128, i128, i200, i200, b8 } { i1 true, i7 -64, i64 -9223372036854775808, i128 -2, i128 18446744073709551616, i200 u0x000000000000000100000000000000020000000000000003, i200 s0x00000000000000FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE, b8 3 }
@floats = global { float, float, float, float, float } { float 1.500000e0, float -0.000000e0, float 0x3FB99999A0000000, float 0x7FF0000020000000, float 0x36A0000000000000 }
@doubles = global [3 x double] [double 1.000000e-1, double 0xFFF0000000000000, double 0x7FF4000000000001]
@odd_floats = global { half, bfloat, x86_fp80, fp128, ppc_fp128 } { half 0xH3C01, bfloat 0xR3F81, x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000003C90000000000000 }
@text = global [5 x i8] c"a\22\5C\FF\00"
@packed = global %pair <{ i8 1, %inner { i1 true, {} zeroinitializer } }>
@vectors = global { <2 x i8>, <2 x i8>, <2 x ptr> } { <2 x i8> splat (i8 3), <2 x i8> <i8 undef, i8 poison>, <2 x ptr> <ptr null, ptr @text> }
@offset = global ptr getelementptr inbounds nuw inrange(-1, 4) (i8, ptr @text, i64 1)
@difference = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @offset to i64)) to i32)
@generic = global ptr addrspace(4) addrspacecast (ptr @text to ptr addrspace(4))
@code = global [4 x ptr] [ptr blockaddress(@f, %2), ptr dso_local_equivalent @f, ptr no_cfi @f, ptr ptrauth (ptr @f, i32 0, i64 7)]

define void @f(ptr %0) {
  indirectbr ptr %0, [label %2]

2:
  ret void
}
