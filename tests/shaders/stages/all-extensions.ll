; Enabling every extension brings in none that only OpenCL drivers take.
; FLAGS: --spirv-ext=all
; LACKS: OpExtension
; IN: 0xffffff
; OUT: 1
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x.at = call ptr addrspace(11) @in(i32 0)
  %x = load i32, ptr addrspace(11) %x.at, align 4

  %narrow = trunc i32 %x to i24
  %next = add i24 %narrow, 2
  %sum = zext i24 %next to i32
  %sum.at = call ptr addrspace(11) @out(i32 0)
  store i32 %sum, ptr addrspace(11) %sum.at, align 4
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
