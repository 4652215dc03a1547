; A failure stores nothing, so it cannot release: acquire-release (8) becomes acquire (2).
; HAS: OpAtomicCompareExchange %uint %\w+ %uint_1 %uint_520 %uint_514
target triple = "spirv64-unknown-unknown"

define i32 @f(ptr addrspace(1) %place) {
  %old = call i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1) %place, i32 1, i32 520, i32 520, i32 1, i32 0)
  ret i32 %old
}

declare i32 @_Z29__spirv_AtomicCompareExchangePU3AS1iiiiii(ptr addrspace(1), i32, i32, i32, i32, i32)
