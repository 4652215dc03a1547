; A matrix is a long vector, which the intrinsics take four lanes at a time.
; IN: 0xbfc00000 0x3e800000 0x40000000 0x0 0x40f80000 0x0
; OUT: 0x0 0x3e800000 0x3f800000 0x0 0x3f800000 0x0
; OUT: 0x3f000000 0x3e800000 0x0 0x0 0x3f400000 0x0
; OUT: -1 1 1 0 1 0
; OUT: 0
; OUT: 0x4284c000
; OUT: 0x4284a000 0xbec00000 0xbec00000 0x3d800000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %m.at = call ptr addrspace(11) @in(i32 0)
  %m = load <6 x float>, ptr addrspace(11) %m.at, align 4

  %clamped = call <6 x float> @llvm.spv.saturate.v6f32(<6 x float> %m)
  %clamped.at = call ptr addrspace(11) @out(i32 0)
  store <6 x float> %clamped, ptr addrspace(11) %clamped.at, align 4
  %fraction = call <6 x float> @llvm.spv.frac.v6f32(<6 x float> %m)
  %fraction.at = call ptr addrspace(11) @out(i32 6)
  store <6 x float> %fraction, ptr addrspace(11) %fraction.at, align 4
  %sign = call <6 x i32> @llvm.spv.sign.v6f32(<6 x float> %m)
  %sign.at = call ptr addrspace(11) @out(i32 12)
  store <6 x i32> %sign, ptr addrspace(11) %sign.at, align 4
  %is.full = call i1 @llvm.spv.all.v6f32(<6 x float> %m)
  %full = zext i1 %is.full to i32
  %full.at = call ptr addrspace(11) @out(i32 18)
  store i32 %full, ptr addrspace(11) %full.at, align 4
  %squares = call float @llvm.spv.fdot.v6f32(<6 x float> %m, <6 x float> %m)
  %squares.at = call ptr addrspace(11) @out(i32 19)
  store float %squares, ptr addrspace(11) %squares.at, align 4
  %turned = call <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %m, i32 2, i32 3)
  %product = call <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> %m, <6 x float> %turned, i32 2, i32 3, i32 2)
  %product.at = call ptr addrspace(11) @out(i32 20)
  store <4 x float> %product, ptr addrspace(11) %product.at, align 4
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

declare <6 x float> @llvm.spv.saturate.v6f32(<6 x float>)
declare <6 x float> @llvm.spv.frac.v6f32(<6 x float>)
declare <6 x i32> @llvm.spv.sign.v6f32(<6 x float>)
declare i1 @llvm.spv.all.v6f32(<6 x float>)
declare float @llvm.spv.fdot.v6f32(<6 x float>, <6 x float>)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32, i32)
declare <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float>, <6 x float>, i32, i32, i32)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
