; The initial value of a private array does not make an OpenCL module flat.
; IN: 2
; OUT: 30
; LACKS: Generic
target triple = "spirv64-unknown-unknown"

@initial = private unnamed_addr constant [3 x i32] [i32 10, i32 20, i32 30]

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %array = alloca [3 x i32]
  call void @llvm.memcpy(ptr align 4 %array, ptr align 4 @initial, i64 12, i1 false)
  %index = load i32, ptr addrspace(1) %in
  %element = getelementptr i32, ptr %array, i32 %index
  %value = load i32, ptr %element
  store i32 %value, ptr addrspace(1) %out
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
