; Scopes: 0 all devices, 1 device, 2 work-group, 3 sub-group, 4 work-item. Semantics: 2 acquire,
; 4 release, 8 both, 16 sequentially consistent, plus 256 for local memory and 512 for global.
; HAS: OpAtomicIAdd %uint %\w+ %uint_1 %uint_784
; HAS: OpAtomicLoad %uint %\w+ %uint_2 %uint_514
; HAS: OpAtomicStore %\w+ %uint_3 %uint_260
; HAS: OpAtomicExchange %uint %\w+ %uint_0 %uint_520
; HAS: OpAtomicCompareExchange %uint %\w+ %uint_1 %uint_520 %uint_514
; HAS: OpAtomicIIncrement %uint %\w+ %uint_1 %uint_512
; HAS: OpAtomicUMax %uint %\w+ %uint_2 %uint_256
target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr addrspace(4) %generic, ptr %expected) {
  call i32 @_Z16atomic_fetch_addPU3AS4VU7_Atomicii(ptr addrspace(4) %generic, i32 1)
  call i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1) %global, i32 2, i32 1)
  call void @_Z21atomic_store_explicitPU3AS3VU7_Atomicii12memory_order12memory_scope(ptr addrspace(3) %local, i32 1, i32 3, i32 4)
  call i32 @_Z24atomic_exchange_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1) %global, i32 1, i32 4, i32 3)
  call i1 @_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiciPii12memory_orderS3_(ptr addrspace(1) %global, ptr %expected, i32 1, i32 4, i32 2)
  call i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1) %global)
  call i32 @_Z10atomic_maxPU3AS3Vjj(ptr addrspace(3) %local, i32 1)
  ret void
}

declare i32 @_Z16atomic_fetch_addPU3AS4VU7_Atomicii(ptr addrspace(4), i32)
declare i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order12memory_scope(ptr addrspace(1), i32, i32)
declare void @_Z21atomic_store_explicitPU3AS3VU7_Atomicii12memory_order12memory_scope(ptr addrspace(3), i32, i32, i32)
declare i32 @_Z24atomic_exchange_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(ptr addrspace(1), i32, i32, i32)
declare i1 @_Z39atomic_compare_exchange_strong_explicitPU3AS1VU7_AtomiciPii12memory_orderS3_(ptr addrspace(1), ptr, i32, i32, i32)
declare i32 @_Z10atomic_incPU3AS1Vi(ptr addrspace(1))
declare i32 @_Z10atomic_maxPU3AS3Vjj(ptr addrspace(3), i32)
