; ARGS: --env opencl2.2
; ERROR: OpGroupNonUniformElect needs SPIR-V 1.3
; ERROR: %elected = call
target triple = "spirv64-unknown-unknown"

define i32 @f() {
  %elected = call i32 @_Z15sub_group_electv()
  ret i32 %elected
}

declare i32 @_Z15sub_group_electv()
