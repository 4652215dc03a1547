; FLAGS: --spirv-ext=+SPV_KHR_untyped_pointers
; HAS: OpUntypedVariableKHR %\w+ Function %pair
; HAS: OpUntypedVariableKHR %\w+ CrossWorkgroup %uint %uint_5
; HAS: OpUntypedInBoundsAccessChainKHR %\w+ %pair
; HAS: OpUntypedPtrAccessChainKHR %\w+ %float
; LACKS: OpTypePointer|= OpBitcast
target triple = "spirv64-unknown-unknown"

%pair = type { i32, float }
@five = addrspace(1) global i32 5
@table = addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) @five]

define spir_kernel void @test(ptr addrspace(1) %out, i64 %index) {
  %slot = alloca %pair
  %second = getelementptr inbounds %pair, ptr %slot, i32 0, i32 1
  %x = atomicrmw add ptr addrspace(1) @five, i32 1 monotonic
  store i32 %x, ptr %second
  %y = load float, ptr %second
  %place = getelementptr float, ptr addrspace(1) %out, i64 %index
  store float %y, ptr addrspace(1) %place
  ret void
}
