; What rustc writes for a CPU needs only flags. The panic is a trap that runs no clean-up, the
; function in its message needs no extension, and the table and the buffers are behind flat pointers.
; ARGS: --target spirv64 --kernel test
; IN: 2 3
; OUT: 30 0
; LACKS: " Import|OpExtension
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@table = private constant [3 x i32] [i32 10, i32 20, i32 30]

declare void @panic(ptr) noreturn
declare i32 @rust_eh_personality(...)
declare void @clean_up()

define internal void @format(ptr %value) {
  call void @clean_up()
  ret void
}

define internal i32 @look_up(ptr %index) noinline {
entry:
  %message = alloca [16 x i8]
  %at = load i32, ptr %index
  %is.inside = icmp ult i32 %at, 3
  br i1 %is.inside, label %inside, label %outside
inside:
  %entry.at = getelementptr i32, ptr @table, i32 %at
  %value = load i32, ptr %entry.at
  ret i32 %value
outside:
  %formatter = getelementptr i8, ptr %message, i64 8
  store ptr @format, ptr %formatter
  call void @panic(ptr %message)
  unreachable
}

define void @test(ptr %out, ptr %in) personality ptr @rust_eh_personality {
entry:
  %first = call i32 @look_up(ptr %in)
  store i32 %first, ptr %out
  %in1 = getelementptr i32, ptr %in, i64 1
  invoke i32 @look_up(ptr %in1) to label %done unwind label %unwind
done:
  %out1 = getelementptr i32, ptr %out, i64 1
  store i32 7, ptr %out1
  ret void
unwind:
  %exception = landingpad { ptr, i32 } cleanup
  call void @clean_up()
  resume { ptr, i32 } %exception
}
