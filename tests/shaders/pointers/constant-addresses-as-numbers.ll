; A constant expression on addresses means what the instructions do, in a vector too.
; IN: 1
; OUT: 12 12 20
; LACKS: Addresses|OpSpecConstantOp
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@name = private constant [2 x i8] c"b\00"
@g = internal addrspace(3) global [4 x i32] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %outputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 0)
  %inputs = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %inputs, i32 0)
  %x = load i32, ptr addrspace(11) %in
  store i32 sub (i32 ptrtoint (ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @g, i32 3) to i32), i32 ptrtoint (ptr addrspace(3) @g to i32)), ptr addrspace(11) %out
  %lane = extractelement <2 x i32> <i32 0, i32 ptrtoint (ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @g, i32 3) to i32)>, i32 %x
  %distance = sub i32 %lane, ptrtoint (ptr addrspace(3) @g to i32)
  %out1 = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 1)
  store i32 %distance, ptr addrspace(11) %out1
  %out2 = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %outputs, i32 2)
  store i32 ptrtoint (ptr getelementptr (i32, ptr null, i32 5) to i32), ptr addrspace(11) %out2
  ret void
}
