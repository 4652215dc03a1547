; `llvm.powi` keeps the sign of a negative base, and `llvm.ldexp` takes any exponent.
; IN: 0xc0000000
; IN: -3
; IN: 0x40400000 0x71800000 0xd800000 0x3f800000
; IN: 4 -200 227 1000
; OUT: 0xc2000000
; OUT: 0xbe000000
; OUT: 0x42400000 0xd800000 0x7f000000 0x7f800000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load float, ptr addrspace(11) %x.at, align 4
  %n.at = call ptr addrspace(11) @in(i32 1)
  %n = load i32, ptr addrspace(11) %n.at, align 4
  %m.at = call ptr addrspace(11) @in(i32 2)
  %m = load <4 x float>, ptr addrspace(11) %m.at, align 4
  %e.at = call ptr addrspace(11) @in(i32 6)
  %e = load <4 x i32>, ptr addrspace(11) %e.at, align 4

  %known = call float @llvm.powi.f32.i32(float %x, i32 5)
  %known.at = call ptr addrspace(11) @out(i32 0)
  store float %known, ptr addrspace(11) %known.at, align 4
  %unknown = call float @llvm.powi.f32.i32(float %x, i32 %n)
  %unknown.at = call ptr addrspace(11) @out(i32 1)
  store float %unknown, ptr addrspace(11) %unknown.at, align 4
  %scaled = call <4 x float> @llvm.ldexp.v4f32.v4i32(<4 x float> %m, <4 x i32> %e)
  %scaled.at = call ptr addrspace(11) @out(i32 2)
  store <4 x float> %scaled, ptr addrspace(11) %scaled.at, align 4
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

declare float @llvm.powi.f32.i32(float, i32)
declare <4 x float> @llvm.ldexp.v4f32.v4i32(<4 x float>, <4 x i32>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
