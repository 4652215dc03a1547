; `spirv-val` does not know these capabilities.
; FLAGS: --spirv-ext=all,+SPV_INTEL_16bit_atomics,+SPV_INTEL_bfloat16_arithmetic
; HAS: OpCapability Int16AtomicsINTEL
; HAS: OpCapability AtomicBFloat16AddINTEL
; HAS: OpCapability AtomicBFloat16LoadStoreINTEL
; HAS: OpCapability BFloat16ArithmeticINTEL
target triple = "spirv64-unknown-unknown"

define bfloat @f(ptr addrspace(1) %place, bfloat %x) {
  atomicrmw add ptr addrspace(1) %place, i16 1 monotonic
  atomicrmw fadd ptr addrspace(1) %place, bfloat %x monotonic
  atomicrmw xchg ptr addrspace(1) %place, bfloat %x monotonic
  %twice = fadd bfloat %x, %x
  ret bfloat %twice
}
