; Powers and logarithms of ten come from those of two. They are rounded here, as they are not exact.
; IN: 0x447a0000
; IN: 0x40000000
; OUT: 3000
; OUT: 100
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load float, ptr addrspace(11) %x.at, align 4
  %y.at = call ptr addrspace(11) @in(i32 1)
  %y = load float, ptr addrspace(11) %y.at, align 4

  %log = call float @llvm.log10.f32(float %x)
  %scaled = fmul float %log, 1000.0
  %thousandths = call i32 @llvm.lround.i32.f32(float %scaled)
  %thousandths.at = call ptr addrspace(11) @out(i32 0)
  store i32 %thousandths, ptr addrspace(11) %thousandths.at, align 4
  %exp = call float @llvm.exp10.f32(float %y)
  %hundred = call i32 @llvm.lround.i32.f32(float %exp)
  %hundred.at = call ptr addrspace(11) @out(i32 1)
  store i32 %hundred, ptr addrspace(11) %hundred.at, align 4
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

declare float @llvm.log10.f32(float)
declare i32 @llvm.lround.i32.f32(float)
declare float @llvm.exp10.f32(float)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
