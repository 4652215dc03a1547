; An optimizer joins two copies into a move. Between spaces that cannot overlap it needs no generic
; pointer, which OpenCL 1.2 lacks.
; ARGS: --env opencl1.2
; IN: 12 5 6 7
; OUT: 12 5 6 0
; LACKS: Generic
target triple = "spirv64-unknown-unknown"

@shared = internal addrspace(3) global [4 x i32] undef

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %own = alloca [4 x i32]
  %bytes = load i32, ptr addrspace(1) %in
  call void @llvm.memmove(ptr addrspace(3) @shared, ptr addrspace(1) %in, i32 %bytes, i1 false)
  call void @llvm.memmove(ptr %own, ptr addrspace(3) @shared, i32 %bytes, i1 false)
  call void @llvm.memmove(ptr addrspace(1) %out, ptr %own, i32 %bytes, i1 false)
  ret void
}
