; FLAGS: --spirv-ext=+SPV_KHR_float_controls2
; HAS: OpExecutionModeId %\w+ FPFastMathDefault %float %uint_3\n
; LACKS: FPFastMathDefault %float %uint_0|SignedZeroInfNanPreserve
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test() {
  ret void
}

!spirv.ExecutionMode = !{!0, !1}
!0 = !{ptr @test, i32 6028, float poison, i32 3}
!1 = !{ptr @test, i32 4461, i32 32}
