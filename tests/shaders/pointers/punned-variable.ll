; A variable is read and written in pieces that are narrower and wider than its elements.
; IN: 5 1 0xab
; OUT: 0x1111ab11 0x22222222 0x2222 0x11ab1100
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@floats = internal addrspace(10) global [3 x float] [float 0.0, float bitcast (i32 286331153 to float), float bitcast (i32 572662306 to float)]
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %out_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %out = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %out_buffer, i32 0)
  %in_buffer = call %words @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %in = call ptr addrspace(11) @llvm.spv.resource.getpointer(%words %in_buffer, i32 0)
  %byte_index = load i32, ptr addrspace(11) %in, align 4
  %index_at = getelementptr i32, ptr addrspace(11) %in, i32 1
  %index = load i32, ptr addrspace(11) %index_at, align 4
  %value_at = getelementptr i32, ptr addrspace(11) %in, i32 2
  %value = load i8, ptr addrspace(11) %value_at, align 4
  %byte_at = getelementptr i8, ptr addrspace(10) @floats, i32 %byte_index
  store i8 %value, ptr addrspace(10) %byte_at
  %pair_at = getelementptr float, ptr addrspace(10) @floats, i32 %index
  %pair = load i64, ptr addrspace(10) %pair_at, align 4
  store i64 %pair, ptr addrspace(11) %out, align 4
  %half_at = getelementptr i16, ptr addrspace(10) @floats, i32 %byte_index
  %half = load i16, ptr addrspace(10) %half_at
  %widened = zext i16 %half to i32
  %out2 = getelementptr i32, ptr addrspace(11) %out, i32 2
  store i32 %widened, ptr addrspace(11) %out2, align 4
  %odd_at = getelementptr i8, ptr addrspace(10) %byte_at, i32 -2
  %odd = load i32, ptr addrspace(10) %odd_at, align 1
  %out3 = getelementptr i32, ptr addrspace(11) %out, i32 3
  store i32 %odd, ptr addrspace(11) %out3, align 4
  ret void
}
