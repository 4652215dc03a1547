define i8 @f() {
  %x = add i8 %x, 1 ; error: an operand is used where its definition does not dominate: some path gets here without it
  ret i8 %x
}

define i8 @f(i1 %c) {
  br i1 %c, label %then, label %join
then:
  %x = add i8 1, 1
  br label %join
join:
  ret i8 %x ; error: an operand is used where its definition does not dominate: some path gets here without it
}

define void @f() {
entry:
  br label %loop
loop:
  %x = phi i8 [ %x, %entry ], [ 0, %loop ] ; error: an operand is used where its definition does not dominate: some path gets here without it
  br label %loop
}

define void @f() {
entry:
  br label %entry ; error: nothing may branch to the entry block
}

define void @f() {
entry:
  br label %loop
loop:
  %x = phi i8 [ 0, %entry ] ; error: the phi has values for only 1 of its block's 2 predecessors
  br label %loop
}

define void @f() {
entry:
  br label %exit
exit:
  %x = phi i8 [ 0, %entry ], [ 1, %exit ] ; error: the phi names a block that does not branch to its own
  ret void
}

define void @f(i1 %c) {
entry:
  br i1 %c, label %exit, label %exit
exit:
  %x = phi i8 [ 0, %entry ], [ 1, %entry ] ; error: the phi has different values for one predecessor
  ret void
}

define void @f() {
entry:
  br label %exit
exit:
  fence acquire
  %x = phi i8 [ 0, %entry ] ; error: a phi must come before the other instructions of its block
  ret void
}

define void @f(i8 %x) {
  switch i8 %x, label %exit [ i8 -1, label %exit i8 255, label %exit ] ; error: the switch has the case `i8 -1` twice
exit:
  ret void
}

define i8 @f() {
  ret i16 0 ; error: the returned value has type `i16`, but must have type `i8`
}
