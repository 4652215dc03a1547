; Reductions and scans over a subgroup of four.
; IN: 3 -5 8 2
; OUT: 8 8 8 8
; OUT: -5 -5 -5 -5
; OUT: 2 2 2 2
; OUT: 0 3 -2 6
; OUT: 0x3f800000 0x40400000 0xc1700000 0xc2f00000
; OUT: 3 3 3 3
; OUT: 0 1 1 2
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %x.at = call ptr addrspace(11) @in(i32 %id)
  %x = load i32, ptr addrspace(11) %x.at, align 4

  %sum = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %x)
  %sum.at = call ptr addrspace(11) @out(i32 %id)
  store i32 %sum, ptr addrspace(11) %sum.at, align 4
  %least = call i32 @llvm.spv.wave.reduce.min.i32(i32 %x)
  %least.index = add i32 %id, 4
  %least.at = call ptr addrspace(11) @out(i32 %least.index)
  store i32 %least, ptr addrspace(11) %least.at, align 4
  %unsigned = call i32 @llvm.spv.wave.reduce.umin.i32(i32 %x)
  %unsigned.index = add i32 %id, 8
  %unsigned.at = call ptr addrspace(11) @out(i32 %unsigned.index)
  store i32 %unsigned, ptr addrspace(11) %unsigned.at, align 4
  %before = call i32 @llvm.spv.wave.prefix.sum.i32(i32 %x)
  %before.index = add i32 %id, 12
  %before.at = call ptr addrspace(11) @out(i32 %before.index)
  store i32 %before, ptr addrspace(11) %before.at, align 4
  %real = sitofp i32 %x to float
  %product = call float @llvm.spv.wave.prefix.product.f32(float %real)
  %product.index = add i32 %id, 16
  %product.at = call ptr addrspace(11) @out(i32 %product.index)
  store float %product, ptr addrspace(11) %product.at, align 4
  %is.positive = icmp sgt i32 %x, 0
  %count = call i32 @llvm.spv.wave.active.countbits(i1 %is.positive)
  %count.index = add i32 %id, 20
  %count.at = call ptr addrspace(11) @out(i32 %count.index)
  store i32 %count, ptr addrspace(11) %count.at, align 4
  %rank = call i32 @llvm.spv.subgroup.prefix.bit.count(i1 %is.positive)
  %rank.index = add i32 %id, 24
  %rank.at = call ptr addrspace(11) @out(i32 %rank.index)
  store i32 %rank, ptr addrspace(11) %rank.at, align 4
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

declare i32 @llvm.spv.flattened.thread.id.in.group()
declare i32 @llvm.spv.wave.reduce.sum.i32(i32)
declare i32 @llvm.spv.wave.reduce.min.i32(i32)
declare i32 @llvm.spv.wave.reduce.umin.i32(i32)
declare i32 @llvm.spv.wave.prefix.sum.i32(i32)
declare float @llvm.spv.wave.prefix.product.f32(float)
declare i32 @llvm.spv.wave.active.countbits(i1)
declare i32 @llvm.spv.subgroup.prefix.bit.count(i1)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
