; Vulkan counts and reverses the bits of 32-bit words alone.
; IN: 0 0xf00000
; IN: 384
; IN: 0
; OUT: 8 0
; OUT: 52 0
; OUT: 4 0
; OUT: 3840 0
; OUT: 7
; OUT: 33152
; OUT: 32
; OUT: 32
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %long.at = call ptr addrspace(11) @in(i32 0)
  %long = load i64, ptr addrspace(11) %long.at, align 4
  %word.at = call ptr addrspace(11) @in(i32 2)
  %word = load i32, ptr addrspace(11) %word.at, align 4
  %zero.at = call ptr addrspace(11) @in(i32 3)
  %zero = load i32, ptr addrspace(11) %zero.at, align 4

  %short = trunc i32 %word to i16
  %leading = call i64 @llvm.ctlz.i64(i64 %long, i1 false)
  %leading.at = call ptr addrspace(11) @out(i32 0)
  store i64 %leading, ptr addrspace(11) %leading.at, align 4
  %trailing = call i64 @llvm.cttz.i64(i64 %long, i1 false)
  %trailing.at = call ptr addrspace(11) @out(i32 2)
  store i64 %trailing, ptr addrspace(11) %trailing.at, align 4
  %ones = call i64 @llvm.ctpop.i64(i64 %long)
  %ones.at = call ptr addrspace(11) @out(i32 4)
  store i64 %ones, ptr addrspace(11) %ones.at, align 4
  %reversed = call i64 @llvm.bitreverse.i64(i64 %long)
  %reversed.at = call ptr addrspace(11) @out(i32 6)
  store i64 %reversed, ptr addrspace(11) %reversed.at, align 4
  %short.leading = call i16 @llvm.ctlz.i16(i16 %short, i1 false)
  %a = zext i16 %short.leading to i32
  %a.at = call ptr addrspace(11) @out(i32 8)
  store i32 %a, ptr addrspace(11) %a.at, align 4
  %odd = or i16 %short, 1
  %short.reversed = call i16 @llvm.bitreverse.i16(i16 %odd)
  %b = zext i16 %short.reversed to i32
  %b.at = call ptr addrspace(11) @out(i32 9)
  store i32 %b, ptr addrspace(11) %b.at, align 4
  %all.leading = call i32 @llvm.ctlz.i32(i32 %zero, i1 false)
  %all.leading.at = call ptr addrspace(11) @out(i32 10)
  store i32 %all.leading, ptr addrspace(11) %all.leading.at, align 4
  %all.trailing = call i32 @llvm.cttz.i32(i32 %zero, i1 false)
  %all.trailing.at = call ptr addrspace(11) @out(i32 11)
  store i32 %all.trailing, ptr addrspace(11) %all.trailing.at, align 4
  ret void
}

define internal ptr addrspace(11) @out(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

define internal ptr addrspace(11) @in(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.bitreverse.i64(i64)
declare i16 @llvm.ctlz.i16(i16, i1)
declare i16 @llvm.bitreverse.i16(i16)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
