; `llvm.frexp` and `llvm.modf`, with their special cases.
; IN: 0xc1480000 0x0 0x7f800000 0x3ec00000
; OUT: 0xbf480000 0x0 0x7f800000 0x3f400000
; OUT: 4 0 0 -1
; OUT: 0xbf000000 0x0 0x0 0x3ec00000
; OUT: 0xc1400000 0x0 0x7f800000 0x0
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load <4 x float>, ptr addrspace(11) %x.at, align 4

  %split = call { <4 x float>, <4 x i32> } @llvm.frexp.v4f32.v4i32(<4 x float> %x)
  %mantissa = extractvalue { <4 x float>, <4 x i32> } %split, 0
  %mantissa.at = call ptr addrspace(11) @out(i32 0)
  store <4 x float> %mantissa, ptr addrspace(11) %mantissa.at, align 4
  %exponent = extractvalue { <4 x float>, <4 x i32> } %split, 1
  %exponent.at = call ptr addrspace(11) @out(i32 4)
  store <4 x i32> %exponent, ptr addrspace(11) %exponent.at, align 4
  %parts = call { <4 x float>, <4 x float> } @llvm.modf.v4f32(<4 x float> %x)
  %fraction = extractvalue { <4 x float>, <4 x float> } %parts, 0
  %fraction.at = call ptr addrspace(11) @out(i32 8)
  store <4 x float> %fraction, ptr addrspace(11) %fraction.at, align 4
  %whole = extractvalue { <4 x float>, <4 x float> } %parts, 1
  %whole.at = call ptr addrspace(11) @out(i32 12)
  store <4 x float> %whole, ptr addrspace(11) %whole.at, align 4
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

declare { <4 x float>, <4 x i32> } @llvm.frexp.v4f32.v4i32(<4 x float>)
declare { <4 x float>, <4 x float> } @llvm.modf.v4f32(<4 x float>)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
