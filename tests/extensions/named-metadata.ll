; HAS: OpCapability Float64
; HAS: OpSource OpenCL_C 200000
; HAS: OpSourceExtension "cl_khr_fp64"
; LACKS: OpExtension
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test() {
  ret void
}

!spirv.Source = !{!0}
!spirv.Capability = !{!1}
!spirv.SourceExtension = !{!2}
!spirv.Extension = !{!3}
!0 = !{i32 3, i32 200000}
!1 = !{i32 10}
!2 = !{!"cl_khr_fp64"}
!3 = !{!"SPV_INTEL_subgroups"}
