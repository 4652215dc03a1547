; Both loops of a nest keep their hints, though the inner one can also leave by the outer one's exit.
; IN: 3
; OUT: 3
; HAS: OpLoopMerge %\w+ %\w+ DontUnroll
; HAS: OpLoopMerge %\w+ %\w+ Unroll
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %count = load i32, ptr addrspace(1) %in
  br label %rows
rows:
  %row = phi i32 [ 0, %entry ], [ %next_row, %row_done ]
  %next_row = add i32 %row, 1
  br label %columns
columns:
  %column = phi i32 [ 0, %rows ], [ %next_column, %column_done ]
  br label %check
check:
  %is_large = icmp ugt i32 %column, 100
  br i1 %is_large, label %done, label %column_done
column_done:
  %next_column = add i32 %column, 1
  %has_columns = icmp ult i32 %next_column, %count
  br i1 %has_columns, label %columns, label %row_done, !llvm.loop !0
row_done:
  %has_rows = icmp ult i32 %next_row, %count
  br i1 %has_rows, label %rows, label %done, !llvm.loop !2
done:
  store i32 %next_row, ptr addrspace(1) %out
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.enable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
