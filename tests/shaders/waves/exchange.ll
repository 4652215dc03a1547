; Values pass between the lanes of a subgroup of four, long vectors included.
; IN: 10 11 12 13
; OUT: 11 10 13 12
; OUT: 12 13 10 11
; OUT: 0 1 2 3
; OUT: 12 12 12 12
; OUT: 15 15 15 15
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %x.at = call ptr addrspace(11) @in(i32 %id)
  %x = load i32, ptr addrspace(11) %x.at, align 4

  %across = call i32 @llvm.spv.quad.read.across.x.i32(i32 %x)
  %across.at = call ptr addrspace(11) @out(i32 %id)
  store i32 %across, ptr addrspace(11) %across.at, align 4
  %down = call i32 @llvm.spv.quad.read.across.y.i32(i32 %x)
  %down.index = add i32 %id, 4
  %down.at = call ptr addrspace(11) @out(i32 %down.index)
  store i32 %down, ptr addrspace(11) %down.at, align 4
  %lane = call i32 @__hlsl_wave_get_lane_index()
  %lane.index = add i32 %id, 8
  %lane.at = call ptr addrspace(11) @out(i32 %lane.index)
  store i32 %lane, ptr addrspace(11) %lane.at, align 4
  %matrix = insertelement <5 x i32> zeroinitializer, i32 %x, i32 4
  %theirs = call <5 x i32> @llvm.spv.wave.readlane.v5i32(<5 x i32> %matrix, i32 2)
  %last = extractelement <5 x i32> %theirs, i32 4
  %last.index = add i32 %id, 12
  %last.at = call ptr addrspace(11) @out(i32 %last.index)
  store i32 %last, ptr addrspace(11) %last.at, align 4
  %equal = call <5 x i1> @llvm.spv.wave.all.equal.v5i32(<5 x i32> %matrix)
  %bits = bitcast <5 x i1> %equal to i5
  %mask = zext i5 %bits to i32
  %mask.index = add i32 %id, 16
  %mask.at = call ptr addrspace(11) @out(i32 %mask.index)
  store i32 %mask, ptr addrspace(11) %mask.at, align 4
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
declare i32 @llvm.spv.quad.read.across.x.i32(i32)
declare i32 @llvm.spv.quad.read.across.y.i32(i32)
declare i32 @__hlsl_wave_get_lane_index()
declare <5 x i32> @llvm.spv.wave.readlane.v5i32(<5 x i32>, i32)
declare <5 x i1> @llvm.spv.wave.all.equal.v5i32(<5 x i32>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
