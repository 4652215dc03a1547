; Without `afn`, `llvm.pow` has C's results where GLSL's Pow is undefined.
; IN: 0xc0000000 0xc0000000 0x0 0x80000000
; IN: 0x40400000 0x40000000 0x0 0xbf800000
; IN: 0xc0800000 0xbf800000 0x0 0x3f800000
; IN: 0x3f000000 0x7f800000 0x40000000 0x7fc00000
; OUT: 0xc1000000 0x40800000 0x3f800000 0xff800000
; OUT: 0x7fc00000 0x3f800000 0x0 0x3f800000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load <4 x float>, ptr addrspace(11) %x.at, align 4
  %y.at = call ptr addrspace(11) @in(i32 4)
  %y = load <4 x float>, ptr addrspace(11) %y.at, align 4
  %u.at = call ptr addrspace(11) @in(i32 8)
  %u = load <4 x float>, ptr addrspace(11) %u.at, align 4
  %v.at = call ptr addrspace(11) @in(i32 12)
  %v = load <4 x float>, ptr addrspace(11) %v.at, align 4

  %p = call <4 x float> @llvm.pow.v4f32(<4 x float> %x, <4 x float> %y)
  %p.at = call ptr addrspace(11) @out(i32 0)
  store <4 x float> %p, ptr addrspace(11) %p.at, align 4
  %q = call <4 x float> @llvm.pow.v4f32(<4 x float> %u, <4 x float> %v)
  %q.at = call ptr addrspace(11) @out(i32 4)
  store <4 x float> %q, ptr addrspace(11) %q.at, align 4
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

declare <4 x float> @llvm.pow.v4f32(<4 x float>, <4 x float>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
