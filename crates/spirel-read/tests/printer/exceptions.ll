declare i32 @personality(...)

declare i8 @risky()

define i8 @landing() personality ptr @personality {
  %1 = invoke i8 @risky() [ "tag"(i8 1) ] to label %2 unwind label %4, !note !0

2:
  callbr void asm "", "!i"() to label %3 [label %2]

3:
  ret i8 %1

4:
  %5 = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @risky]
  resume { ptr, i32 } %5
}

define void @funclets() personality ptr @personality {
  %1 = invoke i8 @risky() to label %2 unwind label %3

2:
  ret void

3:
  %4 = catchswitch within none [label %5] unwind label %7

5:
  %6 = catchpad within %4 [ptr null, i32 64]
  catchret from %6 to label %2

7:
  %8 = cleanuppad within none []
  cleanupret from %8 unwind to caller
}

!0 = !{}
