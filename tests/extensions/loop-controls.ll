; Operands follow in the order of their bits, whatever the order of the properties.
; FLAGS: --spirv-ext=+SPV_INTEL_fpga_loop_controls,+SPV_INTEL_unstructured_loop_controls
; HAS: OpLoopControlINTEL 196872 5 4 2 3
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, i32 %count) {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %index, ptr addrspace(1) %out
  %next = add i32 %index, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1, !2, !3, !4}
!1 = !{!"llvm.loop.max_concurrency.count", i32 3}
!2 = !{!"llvm.loop.ii.count", i32 2}
!3 = !{!"llvm.loop.unroll.count", i32 4}
!4 = !{!"llvm.loop.ivdep.safelen", i32 5}
