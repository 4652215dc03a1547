; An untyped chain has no pointer for its base type, and can start from a typed pointer. Debug
; information cannot name an untyped variable.
; FLAGS: --spirv-ext=+SPV_KHR_untyped_pointers,+SPV_KHR_non_semantic_info,+SPV_INTEL_masked_gather_scatter
; HAS: OpUntypedPtrAccessChainKHR %\S+ %ulong
; HAS: OpUntypedPtrAccessChainKHR %\S+ %uchar
; HAS: DebugGlobalVariable
; HAS: vloadn
; HAS: OpMaskedGatherINTEL
; LACKS: DebugDeclare
target triple = "spirv64-unknown-unknown"

@table = addrspace(1) global [4 x ptr addrspace(1)] zeroinitializer, !dbg !2

define spir_func ptr addrspace(1) @entry(i64 %index) {
  %at = getelementptr ptr addrspace(1), ptr addrspace(1) @table, i64 %index
  ret ptr addrspace(1) %at
}

define spir_func <2 x float> @within(ptr byval({ i32, i32 }) %pair, i64 %bytes) {
  %at = getelementptr i8, ptr %pair, i64 %bytes
  %lanes = call spir_func <2 x float> @_Z6vload2mPKf(i64 0, ptr %at)
  ret <2 x float> %lanes
}

define spir_func <2 x i32> @gather(<2 x ptr addrspace(1)> %places, <2 x i1> %mask) !dbg !5 {
  %slot = alloca i64
    #dbg_declare(ptr %slot, !6, !DIExpression(), !DILocation(line: 1, scope: !5))
  %lanes = call <2 x i32> @llvm.masked.gather(<2 x ptr addrspace(1)> %places, <2 x i1> %mask, <2 x i32> poison)
  ret <2 x i32> %lanes
}

declare spir_func <2 x float> @_Z6vload2mPKf(i64, ptr)

!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "table.cl", directory: "")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "table", scope: !0, file: !1, type: !4)
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!5 = distinct !DISubprogram(name: "gather", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!6 = !DILocalVariable(name: "slot", scope: !5, type: !4)
