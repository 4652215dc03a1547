; An integer wider than the target has becomes a float, or overflows to infinity.
; IN: 0 0 0 3 0 0 0 0
; OUT: 0x70400000
; OUT: 0x7f800000
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load i256, ptr addrspace(11) %x.at, align 4

  %fits = uitofp i256 %x to float
  %fits.at = call ptr addrspace(11) @out(i32 0)
  store float %fits, ptr addrspace(11) %fits.at, align 4
  %huge = shl i256 %x, 150
  %overflows = uitofp i256 %huge to float
  %overflows.at = call ptr addrspace(11) @out(i32 1)
  store float %overflows, ptr addrspace(11) %overflows.at, align 4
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

declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
