; What front ends seldom write, spelled and ordered as LLVM itself would.
source_filename = "language.ll"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%Packed = type <{ i8, i64 }>

$group = comdat largest

@wide = weak_odr hidden global i128 -1267650600228229401496703205381, section "wide", comdat($group), align 32
@least = internal thread_local(initialexec) unnamed_addr addrspace(1) constant i64 -9223372036854775808
@floats = externally_initialized global { half, bfloat, fp128, <2 x double> } { half 0xH3C00, bfloat 0xR3F80, fp128 0xL00000000000000013FFF000000000000, <2 x double> splat (double 2.0) }
@bytes = global { b32, [2 x b8], %Packed } { b32 7, [2 x b8] c"ab", %Packed <{ i8 undef, i64 poison }> }
@table = global [3 x ptr] [ptr getelementptr inbounds inrange(-8, 16) (i8, ptr @table, i64 8), ptr blockaddress(@jumps, %last), ptr addrspacecast (ptr addrspace(1) @least to ptr)], !note !0
@other = private alias i8, getelementptr nuw (i8, ptr @wide, i64 1)

declare range(i128 -5, 18446744073709551617) i128 @ranged(ptr byval(%Packed) align 8, ptr initializes((0, 4), (8, 12)), ...)

define <2 x float> @arithmetic(i32 %n, <2 x float> %v, ptr %p) {
  %a = or disjoint i32 %n, 1
  %b = trunc nuw nsw i32 %a to i8
  %c = zext nneg i8 %b to i64
  %d = icmp samesign slt i64 %c, 5
  %e = uitofp nnan nneg i32 %a to float
  %f = sitofp fast i32 %a to float
  %g = fneg reassoc nsz float %f
  %h = fcmp ninf une <2 x float> %v, zeroinitializer
  %i = select contract <2 x i1> %h, <2 x float> %v, <2 x float> splat (float 0.5)
  %j = shufflevector <2 x float> %i, <2 x float> poison, <3 x i32> <i32 1, i32 poison, i32 0>
  %k = getelementptr nusw float, ptr %p, <2 x i64> <i64 0, i64 1>
  %l = ptrtoaddr ptr %p to i64
  %m = insertvalue { i32, [2 x float] } poison, float %g, 1, 1
  %o = freeze { i32, [2 x float] } %m
  %q = call i128 (ptr, ptr, ...) @ranged(ptr byval(%Packed) align 8 %p, ptr %p, float %e) [ "own"(i1 %d) ]
  %r = notail call fastcc i32 asm sideeffect "nop", "=r,r"(i32 %n)
  ret <2 x float> %i
}

define void @memory(ptr %p, i32 %n) {
  %slot = alloca i8, i32 %n, align 4294967296, addrspace(3)
  %a = load atomic volatile i32, ptr %p syncscope("workgroup") acquire, align 4, !nontemporal !1
  store atomic i32 %a, ptr %p syncscope("singlethread") release, align 8
  %b = cmpxchg weak ptr %p, i32 %a, i32 0 acq_rel monotonic, align 4
  %c = atomicrmw volatile usub_sat ptr %p, i32 1 monotonic, align 4
  %d = atomicrmw elementwise fadd ptr %p, <2 x float> zeroinitializer monotonic, align 8
  fence syncscope("workgroup") seq_cst
  %e = va_arg ptr %p, double
  unreachable
}

define i32 @jumps(ptr %p, i32 %n) {
entry:
  switch i32 %n, label %late [ i32 -1, label %computed
                               i32 1000, label %last ]
early:
  store i32 %forward, ptr %p, align 4
  %sum = add i32 %forward, %forward
  br label %last
late:
  %forward = load i32, ptr %p, align 4
  callbr void asm "", "!i"() to label %early [label %last]
computed:
  indirectbr ptr %p, [label %last]
last:
  %result = phi i32 [ 0, %entry ], [ %sum, %early ], [ 1, %late ], [ 2, %computed ]
  ret i32 %result
}

define void @funclets() personality ptr @ranged {
  invoke void @funclets() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %clean
handler:
  %pad = catchpad within %switch [ptr null, i32 64]
  catchret from %pad to label %done
clean:
  %cleanup = cleanuppad within none []
  cleanupret from %cleanup unwind to caller
done:
  ret void
}

define i32 @records(i32 %n) !dbg !12 {
    #dbg_value(i32 %later, !17, !DIExpression(), !15)
    #dbg_label(!13, !15)
  %later = call i32 @records(i32 %n) [ "own"() ], !dbg !15, !note !1
    #dbg_value(!DIArgList(i32 %n, i32 %later), !17, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !15)
  ret i32 %later
}

!nodes = !{!5, !6, !7, !8, !9, !10, !11, !16, !18, !19}
!llvm.module.flags = !{!2}
!llvm.dbg.cu = !{!4}

!0 = distinct !{!0, null, !"text", ptr @wide}
!1 = !{i32 1}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIFile(filename: "a", directory: "b", source: "c")
!4 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 777, file: !3, emissionKind: FullDebug)
!5 = !DIBasicType(name: "int", size: 32, align: 64, encoding: DW_ATE_signed, num_extra_inhabitants: 2, dataSize: 24)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64, offset: 8, dwarfAddressSpace: 0)
!7 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !5, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234)
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 96, enumKind: DW_APPLE_ENUM_KIND_Closed)
!9 = !DIFixedPointType(name: "f", size: 16, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: 5, denominator: 7)
!10 = !DIStringType(name: "s", size: 80, encoding: DW_ATE_ASCII)
!11 = !DIModule(scope: !4, name: "m", configMacros: "c", includePath: "i", file: !3, line: 9, isDecl: true)
!12 = distinct !DISubprogram(name: "records", type: !14, spFlags: DISPFlagDefinition, thisAdjustment: -8, unit: !4)
!13 = !DILabel(scope: !12, name: "l", file: !3, line: 7, column: 2, isArtificial: true)
!14 = !DISubroutineType(types: !{})
!15 = !DILocation(line: 100000, column: 200, scope: !12)
!16 = !DIEnumerator(name: "top", value: 18446744073709551615, isUnsigned: true)
!17 = !DILocalVariable(name: "v", scope: !12, type: !5)
!18 = !GenericDINode(tag: DW_TAG_member, header: "h", operands: {!1, null})
!19 = !DIMacro(type: DW_MACINFO_define, line: 3, name: "M", value: "1")
