source_filename = "language.c"
target datalayout = "e-i64:64-A5"
target triple = "spirv64-unknown-unknown"
module asm "first"
module asm "second"

%outer = type { %inner, [2 x %inner] }
%hidden = type opaque
%"with space" = type { ptr addrspace(4), target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) }
%inner = type <{ i8, i32 }>

$group = comdat any
$own = comdat largest

@early = global ptr addrspace(1) @late, comdat($group), align 8, !note !0
@own = linkonce_odr hidden unnamed_addr constant i32 -1, section "a;b", comdat($own)
@late = dso_local local_unnamed_addr addrspace(1) externally_initialized global %outer zeroinitializer
@0 = private constant [4 x i8] c"a\00\5C\22"
@1 = internal thread_local(initialexec) global [3 x i16] [i16 1, i16 -1, i16 16]
@imported = external dllimport global %hidden #0
@weak = extern_weak global %"with space"
@bytes = global { b8, b32 } { b8 1, b32 -2 }
@huge = global [4000000000 x i8] zeroinitializer
@mixed = global [3 x i32] [i32 1, i32 undef, i32 3]
@packed = global %inner <{ i8 1, i32 poison }>
@wide = global [3 x i128] [i128 -2, i128 18446744073709551616, i128 295147905179352825855]
@vectors = global { <2 x i1>, <3 x float>, <2 x ptr> } { <2 x i1> <i1 true, i1 false>, <3 x float> splat (float 1.500000e0), <2 x ptr> zeroinitializer }
@floats = global { half, bfloat, float, double, x86_fp80, fp128, ppc_fp128 } { half 0xH3C00, bfloat 0xR3F80, float 1.000000e0, double 1.000000e0, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@address = global i64 add (i64 ptrtoint (ptr @own to i64), i64 1)
@table = global [2 x ptr] [ptr getelementptr inbounds inrange(-4, 4) (i8, ptr @mixed, i64 4), ptr addrspacecast (ptr addrspace(1) @late to ptr)]
@labels = global [2 x ptr] [ptr blockaddress(@jumps, %6), ptr blockaddress(@jumps, %2)]
@wrapped = global [2 x ptr] [ptr dso_local_equivalent @jumps, ptr no_cfi @jumps]
@alias = internal alias i32, ptr @own
@offset = alias i8, getelementptr (i8, ptr addrspace(1) @late, i64 1)
@chosen = ifunc void (), ptr @resolver

define ptr @resolver() prefix i32 1 prologue i8 2 {
  ret ptr null
}

define spir_kernel void @arithmetic(i32 %0, float %1, <4 x i32> %2, { i32, [2 x float] } %3) #1 align 16 !note !0 {
  %5 = add nuw nsw i32 %0, 1
  %6 = udiv exact i32 %5, 2
  %7 = or disjoint i32 %6, 4
  %8 = fadd fast float %1, 1.500000e0
  %9 = fneg nnan ninf float %8
  %10 = icmp samesign ult i32 %7, %0
  %11 = fcmp nsz arcp une float %9, -0.000000e0
  %12 = select reassoc contract afn i1 %10, float %8, float %9
  %13 = trunc nuw i32 %0 to i8
  %14 = uitofp nneg i8 %13 to double
  %15 = freeze double %14
  %16 = extractelement <4 x i32> %2, i64 1
  %17 = insertelement <4 x i32> %2, i32 %16, i32 %0
  %18 = shufflevector <4 x i32> %17, <4 x i32> poison, <2 x i32> <i32 3, i32 poison>
  %19 = extractvalue { i32, [2 x float] } %3, 1, 0, !note !0
  %20 = insertvalue { i32, [2 x float] } %3, float %19, 1, 1
  %21 = icmp eq <vscale x 2 x i8> zeroinitializer, undef
  ret void
}

define void @memory(ptr %0, <2 x i64> %1) {
  %3 = alloca %outer, i64 2, align 4, addrspace(5)
  %4 = getelementptr inbounds nuw %outer, ptr %0, i64 0, i32 1, i64 1, !note !0
  %5 = getelementptr nusw i8, ptr %0, <2 x i64> %1
  %6 = load volatile i32, ptr %4, align 4, !range !1
  %7 = load atomic i32, ptr %4 syncscope("workgroup") acquire, align 4
  store atomic volatile i32 %7, ptr %4 release, align 4
  %8 = atomicrmw volatile uinc_wrap ptr %0, i32 1 syncscope("singlethread") monotonic, align 4
  %9 = cmpxchg weak ptr %0, i64 0, i64 1 acq_rel monotonic, align 16
  fence syncscope("workgroup") seq_cst
  %10 = va_arg ptr %0, i32
  %11 = ptrtoaddr ptr %0 to i64
  ret void
}

define i32 @jumps(i32 %0) {
  switch i32 %0, label %6 [ i32 0, label %2 i32 -1, label %3 ]

2:
  indirectbr ptr blockaddress(@jumps, %6), [label %6, label %2]

3:
  %4 = phi i32 [ 0, %1 ], [ %5, %3 ], !note !0
  %5 = add i32 %4, 1
  br i1 undef, label %3, label %6, !llvm.loop !2

6:
  br label %7

7:
  unreachable
}

declare !note !0 noundef range(i8 0, 2) i8 @attributes(ptr byval(%inner) align 4 "key"="value", ptr captures(address, ret: provenance) dereferenceable(8) initializes((0, 4), (8, 12)) dead_on_return, float nofpclass(nan pinf), i32, ...) #2 gc "collector"

declare cc 42 void @numbered()

declare i32 @personality(...)

define void @calls(ptr %0, ptr addrspace(9) %1, float %2) {
  %4 = tail call noundef i8 (ptr, ptr, float, i32, ...) @attributes(ptr byval(%inner) align 4 %0, ptr null, float %2, i32 0, i64 1) #3
  notail call cc 42 void @numbered() [ "tag"(i32 1, ptr %0), "empty"() ]
  %5 = call nnan fastcc addrspace(9) float %1(float %2)
  %6 = call { i32, i32 } asm sideeffect inteldialect "op $0, $1", "=r,=r"()
  %7 = call float @llvm.sqrt.f32(float %2)
  %8 = call float @llvm.fptrunc.round.f32.f64(double 1.000000e0, metadata !"round.upward")
  %9 = call i32 @llvm.spv.thread.id.i32(i32 0)
  callbr void asm "", "!i"() to label %11 [label %10]

10:
  ret void

11:
  ret void
}

declare i32 @llvm.spv.thread.id.i32(i32)

define void @landing() personality ptr @personality {
  %1 = invoke i32 @jumps(i32 0) to label %2 unwind label %3

2:
  ret void

3:
  %4 = landingpad { ptr, i32 } cleanup catch ptr @own filter [1 x ptr] [ptr @own]
  resume { ptr, i32 } %4
}

define void @funclets() personality ptr @personality {
  invoke void @landing() to label %7 unwind label %1

1:
  %2 = catchswitch within none [label %3] unwind label %5

3:
  %4 = catchpad within %2 [ptr null, i32 64]
  catchret from %4 to label %7

5:
  %6 = cleanuppad within none []
  cleanupret from %6 unwind to caller

7:
  ret void
}

define void @described(i32 %0, ptr %1) !dbg !3 {
    #dbg_value(i32 %3, !4, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !5)
    #dbg_value(!DIArgList(i32 %0, i32 2), !4, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !5)
    #dbg_declare(ptr %1, !4, !DIExpression(), !5)
    #dbg_label(!6, !5)
  %3 = load i32, ptr %1, align 4, !dbg !5, !tbaa !7
  store i32 0, ptr %1, align 4, !dbg !8
  ret void
}

attributes #0 = { "only" }
attributes #1 = { nounwind "flag" "text"="a\0Ab" alignstack=4 }
attributes #2 = { allocsize(3) allockind("alloc,zeroed") uwtable(sync) vscale_range(2, 2) alignstack=8 memory(read, argmem: readwrite) denormal_fpenv(preservesign|ieee, float: dynamic|dynamic) }
attributes #3 = { cold "only" }

!notes = !{!0, !9}
!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!11}

!0 = !{!"text", null, ptr @own, !12}
!1 = !{i32 0, i32 8}
!2 = distinct !{!2}
!3 = distinct !DISubprogram(name: "described", file: !13, line: 3, type: !14, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10)
!4 = !DILocalVariable(name: "a", arg: 1, scope: !3, type: !15)
!5 = !DILocation(line: 5, column: 7, scope: !3)
!6 = !DILabel(scope: !3, name: "label", file: !13, line: 4)
!7 = !{!16, !16, i64 0}
!8 = !DILocation(line: 9, column: 0, scope: !3)
!9 = !{}
!10 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !13, emissionKind: FullDebug, enums: !17, splitDebugInlining: false)
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = !{i1 true}
!13 = !DIFile(filename: "a.cl", directory: "/", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f")
!14 = !DISubroutineType(types: !18)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !{!"int", !19}
!17 = !{!20}
!18 = !{null}
!19 = !{!"root"}
!20 = !DICompositeType(tag: DW_TAG_enumeration_type, elements: !21)
!21 = !{!22, !23}
!22 = !DIEnumerator(name: "low", value: -1)
!23 = !DIEnumerator(name: "wide", value: 36893488147419103232, isUnsigned: true)
