; Short fills with zeros clear their own bytes and no others, at any alignment and in any memory.
; HAS: OpCopyMemorySized
; IN: -1 -1 -1 -1
; OUT: 0xff 0xffff0000 0 0 0xffffffff
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slot = alloca [4 x i32], align 32
  call void @llvm.memcpy(ptr align 32 %slot, ptr addrspace(1) align 4 %in, i64 16, i1 false)
  call void @llvm.memset(ptr align 32 %slot, i8 0, i32 8, i1 false)
  call void @llvm.memcpy(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 8, i1 false)
  %second.byte = getelementptr i8, ptr addrspace(1) %out, i64 1
  call void @llvm.memset(ptr addrspace(1) %second.byte, i8 0, i64 5, i1 true)
  call void @llvm.memset(ptr addrspace(1) %out, i8 0, i64 0, i1 false)
  %third = getelementptr i32, ptr addrspace(1) %out, i64 2
  call void @llvm.memcpy(ptr addrspace(1) %third, ptr %slot, i64 12, i1 false)
  ret void
}
