; Lines, scopes, inlining and variables, in NonSemantic.Shader.DebugInfo.100.
; FLAGS: --spirv-ext=+SPV_KHR_non_semantic_info
; HAS: OpString "/src/list.cl"
; HAS: DebugLine %\w+ %uint_11 %uint_11 %uint_9 %uint_9\n(?:.*Debug.*\n)*.* = OpLoad
; The shift is in `double_it`, inlined at line 13 of the block that starts at 12:3.
; HAS: (%\w+) = OpString "double_it"(?s:.*)\n(%\w+) = \S+ \S+ \S+ DebugFunction \1 (?s:.*)DebugScope \2 %\w+\n.*DebugLine %\w+ %uint_6 %uint_6 %uint_4 %uint_4\n(?:.*Debug.*\n)*.*OpShiftLeftLogical
; HAS: (%\w+) = \S+ \S+ \S+ DebugLexicalBlock %\w+ %uint_12 %uint_3 (?s:.*)DebugInlinedAt %uint_13 \1\n(?s:.*)DebugScope \1\n.*DebugLine %\w+ %uint_13 .*\nOpStore
; HAS: (%\w+) = OpString "node"(?s:.*)\n(%\w+) = \S+ \S+ \S+ DebugLocalVariable \1 (?s:.*)\n(%\w+) = OpVariable \S+ Function\n(?s:.*)DebugDeclare \2 \3 %
; HAS: (%\w+) = OpLoad %uint(?s:.*)DebugValue %\w+ \1 %
; No set has a shift, so the second location is dropped.
; HAS: (%\w+) = OpUndef %uint(?s:.*)OpShiftLeftLogical.*\n.*DebugValue %\w+ \1 %
; HAS: (%\w+) = OpVariable \S+ CrossWorkgroup(?s:.*)DebugGlobalVariable %\w+ %\w+ %\w+ %uint_3 %uint_0 %\w+ %\w+ \1 %uint_8
; `next` points to a declaration of the struct, and the struct itself has both members.
; HAS: (%\w+) = \S+ \S+ \S+ DebugTypeComposite .* %uint_128 %uint_16\n(?s:.*)DebugTypePointer \1 %uint_5 (?s:.*)DebugTypeComposite .* %uint_128 %uint_0 %\w+ %\w+\n
; IN: 21
; OUT: 42
target triple = "spirv64-unknown-unknown"

@total = addrspace(1) global i32 0, !dbg !30

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) !dbg !10 {
  %node = alloca { ptr addrspace(1), i32 }
    #dbg_declare(ptr %node, !13, !DIExpression(), !20)
  %x = load i32, ptr addrspace(1) %in, !dbg !20
    #dbg_value(i32 %x, !14, !DIExpression(), !22)
  %twice = shl i32 %x, 1, !dbg !22
    #dbg_value(i32 %twice, !14, !DIExpression(DW_OP_constu, 1, DW_OP_shr, DW_OP_stack_value), !22)
  store i32 %twice, ptr addrspace(1) %out, !dbg !21
  ret void, !dbg !20
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug, globals: !{!30})
!1 = !DIFile(filename: "list.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !1, line: 1, size: 128, elements: !{!6, !7})
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64, dwarfAddressSpace: 1)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !4, file: !1, line: 1, baseType: !5, size: 64)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !4, file: !1, line: 1, baseType: !3, size: 32, offset: 64)
!10 = distinct !DISubprogram(name: "test", scope: !1, file: !1, line: 10, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!11 = distinct !DISubprogram(name: "double_it", scope: !1, file: !1, line: 5, type: !DISubroutineType(types: !{!3, !3}), spFlags: DISPFlagDefinition, unit: !0)
!12 = distinct !DILexicalBlock(scope: !10, file: !1, line: 12, column: 3)
!13 = !DILocalVariable(name: "node", scope: !10, file: !1, line: 11, type: !4)
!14 = !DILocalVariable(name: "value", arg: 1, scope: !11, file: !1, line: 5, type: !3)
!20 = !DILocation(line: 11, column: 9, scope: !10)
!21 = !DILocation(line: 13, column: 7, scope: !12)
!22 = !DILocation(line: 6, column: 4, scope: !11, inlinedAt: !21)
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "total", scope: !0, file: !1, line: 3, type: !3, isLocal: false, isDefinition: true)
