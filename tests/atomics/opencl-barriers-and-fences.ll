; Scopes: 1 device, 2 work-group, 3 sub-group. Semantics: 2 acquire, 4 release, 8 both,
; 16 sequentially consistent, plus 256 for local memory, 512 for global and 2048 for images.
; HAS: OpControlBarrier %uint_2 %uint_2 %uint_272
; HAS: OpControlBarrier %uint_2 %uint_2 %uint_0
; HAS: OpControlBarrier %uint_2 %uint_1 %uint_784
; HAS: OpControlBarrier %uint_3 %uint_3 %uint_528
; HAS: OpMemoryBarrier %uint_2 %uint_520
; HAS: OpMemoryBarrier %uint_2 %uint_258
; HAS: OpMemoryBarrier %uint_2 %uint_516
; HAS: OpMemoryBarrier %uint_1 %uint_2064
target triple = "spirv64-unknown-unknown"

define void @f() {
  call void @_Z7barrierj(i32 1)
  call void @_Z7barrierj(i32 0)
  call void @_Z18work_group_barrierj12memory_scope(i32 3, i32 2)
  call void @_Z17sub_group_barrierj(i32 2)
  call void @_Z9mem_fencej(i32 2)
  call void @_Z14read_mem_fencej(i32 1)
  call void @_Z15write_mem_fencej(i32 2)
  call void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 4, i32 5, i32 2)
  ret void
}

declare void @_Z7barrierj(i32)
declare void @_Z18work_group_barrierj12memory_scope(i32, i32)
declare void @_Z17sub_group_barrierj(i32)
declare void @_Z9mem_fencej(i32)
declare void @_Z14read_mem_fencej(i32)
declare void @_Z15write_mem_fencej(i32)
declare void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32, i32, i32)
