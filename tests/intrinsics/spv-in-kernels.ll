; The `llvm.spv.*` intrinsics in a kernel use OpenCL's library, variables and memory classes.
; IN: 0x3fc00000 0x180
; OUT: 0x3f800000 0x3f000000 8 1
; HAS: fclamp
; LACKS: GLSL
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load float, ptr addrspace(1) %in
  %second = getelementptr i32, ptr addrspace(1) %in, i64 1
  %bits = load i32, ptr addrspace(1) %second
  call void @llvm.spv.all.memory.barrier.with.group.sync()
  %clamped = call float @llvm.spv.saturate.f32(float %x)
  %fraction = call float @llvm.spv.frac.f32(float %x)
  %highest = call i32 @llvm.spv.firstbituhigh.i32(i32 %bits)
  %size = call i32 @llvm.spv.workgroup.size.i32(i32 0)
  %a = insertvalue { float, float, i32, i32 } poison, float %clamped, 0
  %b = insertvalue { float, float, i32, i32 } %a, float %fraction, 1
  %c = insertvalue { float, float, i32, i32 } %b, i32 %highest, 2
  %d = insertvalue { float, float, i32, i32 } %c, i32 %size, 3
  store { float, float, i32, i32 } %d, ptr addrspace(1) %out
  ret void
}

declare void @llvm.spv.all.memory.barrier.with.group.sync()
declare float @llvm.spv.saturate.f32(float)
declare float @llvm.spv.frac.f32(float)
declare i32 @llvm.spv.firstbituhigh.i32(i32)
declare i32 @llvm.spv.workgroup.size.i32(i32)
