define i32 @arithmetic(i32 %0, float %1) {
  %3 = add nuw nsw i32 %0, 1
  %4 = or disjoint i32 %3, 2
  %5 = ashr exact i32 %4, 1
  %6 = fmul fast float %1, %1
  %7 = fneg nnan contract float %6
  %8 = fcmp ninf ult float %7, 0.000000e0
  %9 = icmp samesign sge i32 %5, -1
  %10 = zext nneg i1 %9 to i32
  %11 = select i1 %8, i32 %10, i32 poison
  %12 = freeze i32 %11
  ret i32 %12
}

define { i8, [2 x i8] } @members(<2 x i8> %0) {
  %2 = insertelement <2 x i8> %0, i8 1, i64 0
  %3 = shufflevector <2 x i8> %2, <2 x i8> poison, <3 x i32> <i32 3, i32 poison, i32 0>
  %4 = extractelement <3 x i8> %3, i32 2
  %5 = insertvalue { i8, [2 x i8] } undef, i8 %4, 1, 1
  %6 = extractvalue { i8, [2 x i8] } %5, 1
  ret { i8, [2 x i8] } %5
}

define void @memory(ptr %0, <2 x i64> %1) {
  %3 = alloca i8, i64 4, align 2, addrspace(5)
  %4 = alloca { i8, i32 }
  %5 = getelementptr inbounds nuw { i8, i32 }, ptr %4, i64 0, i32 1
  %6 = getelementptr nusw i8, ptr %0, <2 x i64> %1
  %7 = load atomic volatile i32, ptr %5 syncscope("workgroup") acquire, align 4
  store i32 %7, ptr %0, align 1, !nontemporal !0
  %8 = atomicrmw volatile fmax ptr %0, float 1.000000e0 monotonic, align 4
  %9 = atomicrmw elementwise add ptr %0, <2 x i64> %1 acquire, align 16
  %10 = cmpxchg weak volatile ptr %0, ptr null, ptr %5 syncscope("singlethread") acq_rel monotonic, align 8
  fence syncscope("device") release
  %11 = va_arg ptr %0, i32
  ret void
}

define i8 @flow(i8 %0) {
  switch i8 %0, label %2 [ i8 -1, label %5 i8 3, label %5 ]

2:
  %3 = phi i8 [ 0, %1 ], [ %3, %2 ]
  %4 = trunc i8 %3 to i1
  br i1 %4, label %2, label %5

5:
  %6 = phi i8 [ 1, %1 ], [ %3, %2 ], [ 1, %1 ]
  ret i8 %6

7:
  unreachable
}

define void @calls(ptr addrspace(9) %0, float %1, ...) {
  %3 = notail call afn spir_func noundef addrspace(9) float %0(i8 signext 1) #0 [ "first"(), "second"(float %1, i8 2) ]
  %4 = call { i32, i32 } asm sideeffect inteldialect "op $0, $1", "=r,=r"()
  %5 = call nsz { float, i32 } @llvm.frexp.f32.i32(float %1)
  %6 = call i8 @llvm.scmp.i8.i64(i64 1, i64 2)
  %7 = call half @llvm.fptrunc.round.f16.f32(float %1, metadata !"round.upward")
  call void @llvm.memset.p9.i32(ptr addrspace(9) align 4 %0, i8 0, i32 8, i1 false)
  call void (...) @llvm.fake.use(float %1)
  call void (ptr addrspace(9), float, ...) @calls(ptr addrspace(9) %0, float %1, i8 1)
  musttail call void (ptr addrspace(9), float, ...) @calls(ptr addrspace(9) %0, float %1, ...)
  ret void
}

attributes #0 = { nounwind }

!0 = !{i32 1}
