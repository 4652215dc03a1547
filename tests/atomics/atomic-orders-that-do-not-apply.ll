; OpenCL C lets a load ask to release and a store to acquire. Each keeps the half that it can have.
; HAS: OpAtomicLoad %uint %\S+ %uint_1 %uint_514
; HAS: OpAtomicStore %\S+ %uint_1 %uint_516
; HAS: OpAtomicCompareExchange %uint %\S+ %uint_1 %uint_528 %uint_514
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %order) {
  %x = call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1) %in, i32 4)
  call spir_func void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1) %out, i32 %x, i32 4)
  call spir_func i1 @_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiciPU3AS1ii12memory_orderS4_(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 1, i32 %order, i32 4)
  ret void
}

declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1), i32)
declare spir_func void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1), i32, i32)
declare spir_func i1 @_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiciPU3AS1ii12memory_orderS4_(ptr addrspace(1), ptr addrspace(1), i32, i32, i32)
