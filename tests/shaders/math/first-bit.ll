; The searches for a bit give -1 when there is none, at every width.
; IN: 0 0 0 6 -8 -1
; OUT: -1 33 3
; OUT: -1 34 63
; OUT: -1 34 2
; OUT: -1 -1 15
; OUT: -1 -1 2
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load <3 x i64>, ptr addrspace(11) %x.at, align 4

  %low = call <3 x i32> @llvm.spv.firstbitlow.v3i64(<3 x i64> %x)
  %low.at = call ptr addrspace(11) @out(i32 0)
  store <3 x i32> %low, ptr addrspace(11) %low.at, align 4
  %high = call <3 x i32> @llvm.spv.firstbituhigh.v3i64(<3 x i64> %x)
  %high.at = call ptr addrspace(11) @out(i32 3)
  store <3 x i32> %high, ptr addrspace(11) %high.at, align 4
  %signed = call <3 x i32> @llvm.spv.firstbitshigh.v3i64(<3 x i64> %x)
  %signed.at = call ptr addrspace(11) @out(i32 6)
  store <3 x i32> %signed, ptr addrspace(11) %signed.at, align 4
  %short = trunc <3 x i64> %x to <3 x i16>
  %short.high = call <3 x i32> @llvm.spv.firstbituhigh.v3i16(<3 x i16> %short)
  %short.high.at = call ptr addrspace(11) @out(i32 9)
  store <3 x i32> %short.high, ptr addrspace(11) %short.high.at, align 4
  %short.signed = call <3 x i32> @llvm.spv.firstbitshigh.v3i16(<3 x i16> %short)
  %short.signed.at = call ptr addrspace(11) @out(i32 12)
  store <3 x i32> %short.signed, ptr addrspace(11) %short.signed.at, align 4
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

declare <3 x i32> @llvm.spv.firstbitlow.v3i64(<3 x i64>)
declare <3 x i32> @llvm.spv.firstbituhigh.v3i64(<3 x i64>)
declare <3 x i32> @llvm.spv.firstbitshigh.v3i64(<3 x i64>)
declare <3 x i32> @llvm.spv.firstbituhigh.v3i16(<3 x i16>)
declare <3 x i32> @llvm.spv.firstbitshigh.v3i16(<3 x i16>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
