; What LLVM 15 and its successors wrote and 23 does not. `old.printed.ll` is what it must read as.
%node = type { i32, %node*, void (%node)*, [2 x %node] addrspace(1)* }
%opencl.image2d_array_depth_wo_t = type opaque
%opencl.image1d_buffer_ro_t.3 = type opaque
%opencl.clk_event_t = type opaque
%opencl.pipe_wo_t = type opaque
%opencl.intel_sub_group_avc_ime_result_t = type opaque
%opencl.block = type opaque
%spirv.SampledImage._float_1_0_0_0_0_0_0 = type opaque
%spirv.Pipe._0 = type opaque
%holder = type { %opencl.clk_event_t*, %opencl.clk_event_t** }

@list = global %node zeroinitializer
@bytes = global i8* bitcast (%node* @list to i8*)
@vtable = global i32* getelementptr inbounds (%node, %node* @list, i32 0, inrange i32 0)
@dropped = global i64 select (i1 icmp ult (%node* @list, %node* null), i64 mul nsw (i64 ptrtoint (%node* @list to i64), i64 3), i64 zext (i32 ptrtoint (%node* @list to i32) to i64))
@alias = alias i8, bitcast (%node* @list to i8*)

declare void @handles(%opencl.image2d_array_depth_wo_t addrspace(1)*, %opencl.image1d_buffer_ro_t.3 addrspace(1)*, %opencl.pipe_wo_t addrspace(1)*, %opencl.intel_sub_group_avc_ime_result_t*, %opencl.block*, %spirv.SampledImage._float_1_0_0_0_0_0_0 addrspace(1)*, %spirv.Pipe._0 addrspace(1)*, %holder, x86_mmx)
declare void @pure(i8* nocapture readonly) readnone
declare void @reads() argmemonly readonly "uniform-work-group-size"="true"
declare void @writes() #0

define i1 @casts(%opencl.clk_event_t* %event) {
  %pointer = bitcast %opencl.clk_event_t* %event to i8*
  %same = icmp eq %opencl.clk_event_t* %event, inttoptr (i64 -1 to %opencl.clk_event_t*)
  ret i1 %same
}

define void @calls(i8* %p, <2 x i32>* %q, float %x) !dbg !2 {
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %p)
  call void @llvm.dbg.value(metadata i32 %sum, metadata !3, metadata !DIExpression()), !dbg !4
  %lanes = call <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>* %q, i32 8, <2 x i1> undef, <2 x i32> undef)
  %sum = call i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32> %lanes)
  %bits = call i16 @llvm.convert.to.fp16.f32(float %x)
  %mode = call i32 @llvm.flt.rounds()
  ret void
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture)
declare void @llvm.dbg.value(metadata, metadata, metadata)

attributes #0 = { inaccessiblememonly writeonly "denormal-fp-math-f32"="preserve-sign,ieee" "uniform-work-group-size"="false" }

!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "calls", isLocal: true, isDefinition: true, unit: !0)
!3 = !DILocalVariable(name: "sum", scope: !2)
!4 = !DILocation(line: 1, scope: !2)
