define void @f(i64 %p) {
  %x = load i8, i64 %p ; error: the address has type `i64`, but must be a pointer
  ret void
}

define void @f(ptr %p, i32 %i) {
  %q = getelementptr { i8, i8 }, ptr %p, i64 0, i32 %i ; error: an index into `{ i8, i8 }` must be a constant `i32`
  ret void
}

define void @f(ptr %p) {
  %q = getelementptr { i8, i8 }, ptr %p, i64 0, i32 2 ; error: `{ i8, i8 }` has no member 2
  ret void
}

define void @f(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 0, i64 0 ; error: there are too many indices: `i8` has no members
  ret void
}

define void @f(<2 x ptr> %p, <3 x i64> %i) {
  %q = getelementptr i8, <2 x ptr> %p, <3 x i64> %i ; error: an index has type `<3 x i64>`, but must be as long as the other vectors
  ret void
}

define void @f(ptr %p) {
  %x = load atomic i8, ptr %p release, align 1 ; error: a load cannot be `release`
  ret void
}

define void @f(ptr %p) {
  store atomic i24 0, ptr %p release, align 4 ; error: an atomic value has type `i24`, but must be a scalar or vector of 1, 2, 4, 8... bytes
  ret void
}

define void @f(ptr %p) {
  %x = atomicrmw fadd ptr %p, i32 1 monotonic ; error: `atomicrmw fadd` does not apply to `i32`
  ret void
}

define void @f(ptr %p) {
  %x = cmpxchg ptr %p, i32 0, i32 1 seq_cst release ; error: a failed `cmpxchg` cannot be `release`
  ret void
}

define void @f(ptr %p) {
  %x = cmpxchg ptr %p, float 0.0, float 1.0 seq_cst seq_cst ; error: the expected value has type `float`, but must be an integer or a pointer
  ret void
}

define void @f() {
  fence monotonic ; error: a fence cannot be `monotonic`
  ret void
}

define void @f(ptr %p) {
  call void %p(i64 byval(i8) 0) ; error: `byval` applies to pointers, not to `i64`
  ret void
}

%unknown = type opaque
define void @f() {
  %p = alloca [2 x %unknown] ; error: the variable has type `[2 x %unknown]`, but must be of a type that has a size
  ret void
}
