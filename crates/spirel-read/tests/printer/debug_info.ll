define void @f(ptr %0, i32 %1) !dbg !0 {
    #dbg_declare(ptr %0, !1, !DIExpression(DW_OP_plus_uconst, 4), !2)
    #dbg_value(!DIArgList(i32 %1, i32 2), !1, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !2)
    #dbg_value(!{}, !1, !DIExpression(), !2)
    #dbg_label(!3, !2)
  ret void, !dbg !4
}

!llvm.dbg.cu = !{!5}
!llvm.module.flags = !{!6}
!others = !{!7, !8, !9}

!0 = distinct !DISubprogram(name: "f", file: !10, line: 1, type: !11, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5)
!1 = !DILocalVariable(name: "x", scope: !0, type: !12)
!2 = !DILocation(line: 2, column: 0, scope: !0)
!3 = !DILabel(scope: !0, name: "here", file: !10, line: 0, coroSuspendIdx: 0)
!4 = !DILocation(line: 3, column: 4, scope: !0, inlinedAt: !13)
!5 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OpenCL_C, sourceLanguageVersion: 300, file: !10, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !GenericDINode(tag: 16640, header: "header", operands: {!10, null})
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, flags: DIFlagVirtualInheritance, elements: !14)
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!10 = !DIFile(filename: "a.cl", directory: "", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "")
!11 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !15)
!12 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !17)
!13 = distinct !DILocation(line: 9, scope: !0)
!14 = !{!18, !19, !20}
!15 = !{null}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !{!21, !22}
!18 = !DIEnumerator(name: "negative", value: -1)
!19 = !DIEnumerator(name: "large", value: 18446744073709551615, isUnsigned: true)
!20 = !DIEnumerator(name: "wide", value: -36893488147419103232)
!21 = !DISubrange(count: 0, lowerBound: -1)
!22 = !DISubrange(count: !1)
