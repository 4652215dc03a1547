; Every construct of LLVM 23's text, once. `language.printed.ll` is what it must read as.
source_filename = "language\2Ec"
target datalayout = "e-i64:64-A5"
target triple = "spirv64-unknown-unknown"
module asm "first"
module asm "second"

%outer = type { %inner, [2 x %inner] } /* %inner is still to come } */
%inner = type <{ i8, i32 }>
%"with space" = type { ptr addrspace(4), target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) }
%hidden = type opaque
%0 = type { b8, b32 }

$group = comdat any
$own = comdat largest

@early = global ptr addrspace(1) @late, comdat($group), align 8, !note !3
@own = linkonce_odr hidden unnamed_addr constant i32 -1, section "a;b", comdat
@late = dso_local local_unnamed_addr addrspace(1) externally_initialized global %outer zeroinitializer
@0 = private constant [4 x i8] c"a\00\\\22"
@7 = internal thread_local(initialexec) global [3 x i16] [i16 1, i16 -1, i16 u0x10]
@imported = external dllimport global %hidden #1
@weak = extern_weak global %"with space"
@bytes = global %0 { b8 1, b32 -2 }
@huge = global [4000000000 x i8] zeroinitializer
@mixed = global [3 x i32] [i32 1, i32 undef, i32 3]
@packed = global %inner <{ i8 1, i32 poison }>
@wide = global [3 x i128] [i128 -2, i128 18446744073709551616, i128 u0xFFFFFFFFFFFFFFFFF]
@vectors = global { <2 x i1>, <3 x float>, <2 x ptr> } { <2 x i1> <i1 true, i1 false>, <3 x float> splat (float 1.5), <2 x ptr> splat (ptr null) }
@floats = global { half, bfloat, float, double, x86_fp80, fp128, ppc_fp128 } { half 1.0, bfloat 1.0, float 1.0, double 1.0, x86_fp80 1.0, fp128 1.0, ppc_fp128 1.0 }
@address = global i64 add (i64 ptrtoint (ptr @own to i64), i64 1)
@table = global [2 x ptr] [ptr getelementptr inbounds inrange(-4, 4) (i8, ptr @mixed, i64 4), ptr addrspacecast (ptr addrspace(1) @late to ptr)]
@labels = global [2 x ptr] [ptr blockaddress(@jumps, %second), ptr blockaddress(@jumps, %1)]
@wrapped = global [2 x ptr] [ptr dso_local_equivalent @jumps, ptr no_cfi @jumps]

@alias = internal alias i32, ptr @own
@offset = alias i8, getelementptr (i8, ptr addrspace(1) @late, i64 1)
@chosen = ifunc void (), ptr @resolver

define ptr @resolver() prefix i32 1 prologue i8 2 { ret ptr null }

define spir_kernel void @arithmetic(i32 %a, float %"x y", <4 x i32>, { i32, [2 x float] } %s) #0 align 16 !note !3 {
  %2 = add nuw nsw i32 %a, 1
  %5 = udiv exact i32 %2, 2
  or disjoint i32 %5, 4
  %7 = fadd fast float %"x y", 0x3FF8000000000000
  %8 = fneg nnan ninf float %7
  %9 = icmp samesign ult i32 %6, %a
  %10 = fcmp nsz arcp une float %8, -0.0
  %11 = select contract afn reassoc i1 %9, float %7, float %8
  %12 = trunc nuw i32 %a to i8
  %13 = uitofp nneg i8 %12 to double
  %14 = freeze double %13
  %15 = extractelement <4 x i32> %0, i64 1
  %16 = insertelement <4 x i32> %0, i32 %15, i32 %a
  %17 = shufflevector <4 x i32> %16, <4 x i32> poison, <2 x i32> <i32 3, i32 poison>
  %18 = extractvalue { i32, [2 x float] } %s, 1, 0, !note !3
  %19 = insertvalue { i32, [2 x float] } %s, float %18, 1, 1
  %20 = icmp eq <vscale x 2 x i8> zeroinitializer, undef
  ret void
  uselistorder i32 %a, { 3, 2, 1, 0 }
}

define void @memory(ptr %p, <2 x i64> %lanes) {
  %a = alloca %outer, i64 2, align 4, addrspace("A")
  %b = getelementptr inbounds nuw %outer, ptr %p, i64 0, i32 1, i64 1, !note !3
  %c = getelementptr nusw i8, ptr %p, <2 x i64> %lanes
  %d = load volatile i32, ptr %b, align 4, !range !4
  %e = load atomic i32, ptr %b syncscope("workgroup") acquire, align 4
  store atomic volatile i32 %e, ptr %b release, align 4
  %f = atomicrmw volatile uinc_wrap ptr %p, i32 1 syncscope("singlethread") monotonic
  %g = cmpxchg weak ptr %p, i64 0, i64 1 acq_rel monotonic, align 16
  fence syncscope("workgroup") seq_cst
  %h = va_arg ptr %p, i32
  %i = ptrtoaddr ptr %p to i64
  ret void
}

define i32 @jumps(i32 %n) {
  switch i32 %n, label %second [ i32 0, label %1
                                 i32 -1, label %"loop:" ]
  indirectbr ptr blockaddress(@jumps, %second), [label %second, label %1]
"loop:":                                           ; a "comment" with a }
  %i = phi i32 [ 0, %0 ], [ %next, %"loop:" ], !note !3
  %next = add i32 %i, 1
  br i1 undef, label %"loop:", label %second, !llvm.loop !5
second:
  br label %-end.1
-end.1:
  unreachable
}

declare !note !3 noundef range(i8 0, 2) i8 @attributes(ptr byval(%inner) align 4 "key"="value", ptr captures(address, ret: provenance) dereferenceable(8) initializes((0, 4), (8, 12)) dead_on_return, float nofpclass(nan pinf), i32, ...) allocsize(3) allockind("alloc,zeroed") uwtable(sync) vscale_range(2) alignstack(8) memory(read, argmem: readwrite) denormal_fpenv(preservesign|ieee, float: dynamic) gc "collector"
declare cc 42 void @numbered()
declare i32 @personality(...)

define void @calls(ptr %f, ptr addrspace(9) %code, float %x) {
  %a = tail call noundef i8 (ptr, ptr, float, i32, ...) @attributes(ptr byval(%inner) align 4 %f, ptr null, float %x, i32 0, i64 1) cold #1
  notail call cc 42 void @numbered() [ "tag"(i32 1, ptr %f), "empty"() ]
  %b = call nnan fastcc addrspace(9) float %code(float %x)
  %c = call { i32, i32 } asm sideeffect inteldialect "op $0, $1", "=r,=r"()
  %d = call float @llvm.sqrt(float %x)
  %e = call float @llvm.fptrunc.round.f32.f64(double 1.0, metadata !"round.upward")
  %g = call i32 @llvm.spv.thread.id.i32(i32 0)
  callbr void asm "", "!i"() to label %done [label %other]
other:
  ret void
done:
  ret void
}

define void @landing() personality ptr @personality {
  %a = invoke i32 @jumps(i32 0) to label %fine unwind label %pad
fine:
  ret void
pad:
  %b = landingpad { ptr, i32 } cleanup catch ptr @own filter [1 x ptr] [ptr @own]
  resume { ptr, i32 } %b
}

define void @funclets() personality ptr @personality {
  invoke void @landing() to label %fine unwind label %dispatch
dispatch:
  %a = catchswitch within none [label %handler] unwind label %clean
handler:
  %b = catchpad within %a [ptr null, i32 64]
  catchret from %b to label %fine
clean:
  %c = cleanuppad within none []
  cleanupret from %c unwind to caller
fine:
  ret void
}

define void @described(i32 %a, ptr %p) !dbg !12 {
    #dbg_value(i32 %later, !14, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !16)
    #dbg_value(!DIArgList(i32 %a, i32 2), !14, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !16)
    #dbg_declare(ptr %p, !14, !DIExpression(), !16)
    #dbg_label(!15, !16)
  %later = load i32, ptr %p, align 4, !dbg !16, !tbaa !20
  store i32 0, ptr %p, align 4, !dbg !DILocation(line: 9, scope: !12)
  ret void
}

attributes #0 = { nounwind "flag" "text"="a\0Ab" alignstack=4 }
attributes #1 = { "only" }

!notes = !{!3}
!notes = !{!4000000}
!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!19}

!3 = !{!"text", null, ptr @own, !{i1 true}}
!4 = !{i32 0, i32 8}
!5 = distinct !{!5}
!4000000 = !{}
!10 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !11, emissionKind: FullDebug, enums: !{!17}, splitDebugInlining: false)
!11 = !DIFile(filename: "a.cl", directory: "/", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f")
!12 = distinct !DISubprogram(name: "described", file: !11, line: 3, type: !DISubroutineType(types: !{null}), flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !10)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DILocalVariable(name: "a", arg: 1, scope: !12, type: !13)
!15 = !DILabel(scope: !12, name: "label", file: !11, line: 4)
!16 = !DILocation(line: 5, column: 7, scope: !12)
!17 = !DICompositeType(tag: DW_TAG_enumeration_type, elements: !{!DIEnumerator(name: "low", value: -1), !18})
!18 = !DIEnumerator(name: "wide", value: 36893488147419103232, isUnsigned: true)
!19 = !{i32 2, !"Debug Info Version", i32 3}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !{!"root"}}

^0 = module: (path: "language.o", hash: (0, 0, 0, 0, 0))
