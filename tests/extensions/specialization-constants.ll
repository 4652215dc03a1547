; One that is never read is still there for the host to set, and one can be the length of a slot.
; HAS: (?s)OpDecorate (%\w+) SpecId 4\n.*\n\1 = OpSpecConstant %float 1.5
; HAS: (?s)OpDecorate (%\w+) SpecId 9\n.*\n\1 = OpSpecConstant %uint 3\n.*OpTypeArray %uint \1
; LACKS: VariableLength
; IN: 2
; OUT: 42
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %unused = call float @_Z20__spirv_SpecConstantif(i32 4, float 1.5)
  %length = call i32 @_Z20__spirv_SpecConstantii(i32 9, i32 3)
  %slot = alloca i32, i32 %length
  %index = load i32, ptr addrspace(1) %in
  %place = getelementptr i32, ptr %slot, i32 %index
  store i32 42, ptr %place
  %last = getelementptr i32, ptr %slot, i32 2
  %x = load i32, ptr %last
  store i32 %x, ptr addrspace(1) %out
  ret void
}

declare float @_Z20__spirv_SpecConstantif(i32, float)
declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
