define void @f(float %x) {
  %y = call float @llvm.sqrt(float %x, float %x) ; error: `llvm.sqrt` takes 1 argument, but is given 2
  ret void
}

define void @f(float %x) {
  %y = call double @llvm.sqrt(float %x) ; error: `llvm.sqrt` does not exist as `double (float)`
  ret void
}

define void @f(i8 %x) {
  %y = call { i8, i8 } @llvm.sadd.with.overflow(i8 %x, i8 %x) ; error: `llvm.sadd.with.overflow` does not exist as `{ i8, i8 } (i8, i8)`
  ret void
}

define void @f(i8 %x) {
  %y = call i8 @llvm.vector.reduce.add(i8 %x) ; error: `llvm.vector.reduce.add` does not exist as `i8 (i8)`
  ret void
}

define void @f(i24 %x) {
  %y = call i24 @llvm.bswap(i24 %x) ; error: `llvm.bswap` does not exist as `i24 (i24)`
  ret void
}

define void @f(<2 x float> %x) {
  %y = call i8 @llvm.fptosi.sat(<2 x float> %x) ; error: `llvm.fptosi.sat` does not exist as `i8 (<2 x float>)`
  ret void
}

define void @f(ptr %p, i1 %c) {
  call void @llvm.memset(ptr %p, i8 0, i64 4, i1 %c) ; error: argument 4 of `llvm.memset` must be a constant
  ret void
}

define void @f(i8 %x) {
  %y = call i8 @llvm.smul.fix(i8 %x, i8 %x, i32 8) ; error: the scale of `llvm.smul.fix` is 8, but can be at most 7
  ret void
}

define void @f(<4 x i8> %x) {
  %y = call <2 x i8> @llvm.vector.extract(<4 x i8> %x, i64 4) ; error: `<2 x i8>` cannot start at lane 4 of `<4 x i8>`: it must fit, at a multiple of its length
  ret void
}

define void @f(<4 x i8> %x) {
  %y = call <4 x i8> @llvm.matrix.transpose(<4 x i8> %x, i32 2, i32 3) ; error: `<4 x i8>` is not a matrix of 2 rows and 3 columns
  ret void
}
