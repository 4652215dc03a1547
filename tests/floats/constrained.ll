; Constrained operations are the plain ones.
; OUT: 0 0xbffc0000 0 0xc0118000 1 0 0xc0000000 0 0x3fe80000 -2 -3 -1 0xc0000000 0x3f400000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, double %a, double %b) noinline {
  %sum = call double @llvm.experimental.constrained.fadd.f64(double %a, double %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  store double %sum, ptr addrspace(1) %out, align 4
  %fused = call double @llvm.experimental.constrained.fma.f64(double %a, double %b, double %a, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %fused.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store double %fused, ptr addrspace(1) %fused.at, align 4
  %less = call i1 @llvm.experimental.constrained.fcmps.f64(double %a, double %b, metadata !"olt", metadata !"fpexcept.strict")
  %less.word = zext i1 %less to i32
  %less.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %less.word, ptr addrspace(1) %less.at, align 4
  %whole = call double @llvm.experimental.constrained.trunc.f64(double %a, metadata !"fpexcept.strict")
  %whole.at = getelementptr i32, ptr addrspace(1) %out, i64 5
  store double %whole, ptr addrspace(1) %whole.at, align 4
  %most = call double @llvm.experimental.constrained.maxnum.f64(double %a, double %b, metadata !"fpexcept.strict")
  %most.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store double %most, ptr addrspace(1) %most.at, align 4
  %int = call i32 @llvm.experimental.constrained.fptosi.i32.f64(double %a, metadata !"fpexcept.strict")
  %int.at = getelementptr i32, ptr addrspace(1) %out, i64 9
  store i32 %int, ptr addrspace(1) %int.at, align 4
  %near = call i64 @llvm.experimental.constrained.lround.i64.f64(double %a, metadata !"fpexcept.strict")
  %near.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i64 %near, ptr addrspace(1) %near.at, align 4
  %back = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %int, metadata !"round.tonearest", metadata !"fpexcept.strict")
  %back.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store float %back, ptr addrspace(1) %back.at, align 4
  %narrow = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %b, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %narrow.at = getelementptr i32, ptr addrspace(1) %out, i64 13
  store float %narrow, ptr addrspace(1) %narrow.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, double -2.5, double 0.75)
  ret void
}
