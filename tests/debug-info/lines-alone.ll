; Without the non-semantic extension there are only lines, and an instruction without one has none.
; HAS: (%\w+) = OpString "/src/add.cl"(?s:.*)OpLine \1 4 9\n.*OpIAdd.*\nOpNoLine\n.*OpIMul.*\nOpLine \1 5 3\nOpReturnValue
; LACKS: OpExtInst|OpExtension
target triple = "spirv64-unknown-unknown"

define spir_func i32 @add(i32 %x) !dbg !3 {
  %sum = add i32 %x, 1, !dbg !DILocation(line: 4, column: 9, scope: !3)
  %product = mul i32 %sum, %x
  ret i32 %product, !dbg !DILocation(line: 5, column: 3, scope: !3)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "add.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "add", file: !1, line: 3, spFlags: DISPFlagDefinition, unit: !0)
