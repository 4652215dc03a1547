
%node = type { i32, ptr, ptr, ptr addrspace(1) }
%holder = type { target("spirv.DeviceEvent"), ptr }

@list = global %node zeroinitializer
@bytes = global ptr @list
@vtable = global ptr getelementptr inbounds (%node, ptr @list, i32 0, i32 0)
@dropped = global i64 select (i1 icmp ult (ptr @list, ptr null), i64 mul nsw (i64 ptrtoint (ptr @list to i64), i64 3), i64 zext (i32 ptrtoint (ptr @list to i32) to i64))
@alias = alias i8, ptr @list

declare void @handles(target("spirv.Image", void, 1, 1, 1, 0, 0, 0, 1), target("spirv.Image", void, 5, 0, 0, 0, 0, 0, 0), target("spirv.Pipe", 1), target("spirv.AvcImeResultINTEL"), ptr, target("spirv.SampledImage", float, 1, 0, 0, 0, 0, 0, 0), target("spirv.Pipe", 0), %holder, <1 x i64>)

declare void @pure(ptr readonly captures(none)) #0

declare void @reads() #1

declare void @writes() #2

define i1 @casts(target("spirv.DeviceEvent") %0) {
  %2 = alloca target("spirv.DeviceEvent")
  store target("spirv.DeviceEvent") %0, ptr %2
  %3 = load ptr, ptr %2
  %4 = alloca target("spirv.DeviceEvent")
  store target("spirv.DeviceEvent") %0, ptr %4
  %5 = load ptr, ptr %4
  %6 = alloca target("spirv.DeviceEvent")
  store target("spirv.DeviceEvent") zeroinitializer, ptr %6
  %7 = load ptr, ptr %6
  %8 = icmp eq ptr %5, %7
  ret i1 %8
}

define void @calls(ptr %0, ptr %1, float %2) !dbg !0 {
    #dbg_value(i32 %5, !1, !DIExpression(), !2)
  %4 = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 8 %1, <2 x i1> undef, <2 x i32> undef)
  %5 = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %4)
  %6 = fptrunc float %2 to half
  %7 = bitcast half %6 to i16
  %8 = call i32 @llvm.get.rounding()
  ret void
}

attributes #0 = { memory(none) }
attributes #1 = { "uniform-work-group-size" memory(none, argmem: read) }
attributes #2 = { memory(none, inaccessiblemem: write) denormal_fpenv(ieee|ieee, float: preservesign|ieee) }

!llvm.dbg.cu = !{!3}

!0 = distinct !DISubprogram(name: "calls", spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !3)
!1 = !DILocalVariable(name: "sum", scope: !0)
!2 = !DILocation(line: 1, column: 0, scope: !0)
!3 = distinct !DICompileUnit(language: DW_LANG_C99, file: !4)
!4 = !DIFile(filename: "a.c", directory: "")
