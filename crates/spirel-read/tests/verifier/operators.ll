define void @f(float %x) {
  %y = add float %x, %x ; error: each operand has type `float`, but must be an integer or a vector of integers
  ret void
}

define void @f(i8 %x) {
  %y = fneg i8 %x ; error: the operand has type `i8`, but must be a floating-point number or a vector of them
  ret void
}

define void @f(float %x) {
  %y = icmp eq float %x, %x ; error: each operand has type `float`, but must be an integer, a pointer or a vector of either
  ret void
}

define void @f(ptr %x) {
  %y = fcmp oeq ptr %x, %x ; error: each operand has type `ptr`, but must be a floating-point number or a vector of them
  ret void
}

define void @f(i8 %x) {
  %y = trunc i8 %x to i8 ; error: `trunc` cannot convert `i8` to `i8`
  ret void
}

define void @f(<2 x i8> %x) {
  %y = zext <2 x i8> %x to <3 x i16> ; error: `zext` cannot convert `<2 x i8>` to `<3 x i16>`
  ret void
}

define void @f(ptr %x) {
  %y = bitcast ptr %x to i64 ; error: `bitcast` cannot convert `ptr` to `i64`
  ret void
}

define void @f(ptr %x) {
  %y = bitcast ptr %x to ptr addrspace(1) ; error: `bitcast` cannot convert `ptr` to `ptr addrspace(1)`
  ret void
}

define void @f(<2 x i1> %c) {
  %y = select <2 x i1> %c, i8 0, i8 1 ; error: the condition has type `<2 x i1>`, but must be `i1`, or one `i1` for each lane
  ret void
}

define void @f(i1 %c) {
  %y = select i1 %c, i8 0, i16 1 ; error: the second choice has type `i16`, but must have type `i8`
  ret void
}

define void @f(<2 x i8> %x) {
  %y = insertelement <2 x i8> %x, i16 0, i32 0 ; error: the new element has type `i16`, but must have type `i8`
  ret void
}

define void @f(<2 x i8> %x) {
  %y = shufflevector <2 x i8> %x, <2 x i8> %x, <2 x i32> <i32 0, i32 4> ; error: the mask picks lane 4, but the operands have 4 lanes
  ret void
}
