; A specialization constant that is not set has its default.
; HAS: SpecId 3
; HAS: OpSpecConstantTrue
; OUT: 0x40200000
; OUT: 1
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Buffer = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %number = call float @_Z20__spirv_SpecConstantif(i32 3, float 2.5)
  %number.at = call ptr addrspace(11) @out(i32 0)
  store float %number, ptr addrspace(11) %number.at, align 4
  %is.set = call i1 @_Z20__spirv_SpecConstantib(i32 4, i1 true)
  %flag = zext i1 %is.set to i32
  %flag.at = call ptr addrspace(11) @out(i32 1)
  store i32 %flag, ptr addrspace(11) %flag.at, align 4
  ret void
}

define internal ptr addrspace(11) @out(i32 %index) {
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 %index)
  ret ptr addrspace(11) %word
}

declare float @_Z20__spirv_SpecConstantif(i32, float)
declare i1 @_Z20__spirv_SpecConstantib(i32, i1)
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer, i32)
