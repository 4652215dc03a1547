; Writing one component reads the others. An atomic on a signed image has signed operands.
; HAS: (?s)OpImageRead %v4float.*OpCompositeInsert %v4float \S+ \S+ 2.*OpImageWrite
; HAS: OpAtomicSMax %int
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%colors = type target("spirv.Image", float, 1, 2, 0, 0, 2, 1)
%depths = type target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 24)
@name = private constant [2 x i8] c"b\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %colors = call %colors @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%colors %colors, <2 x i32> <i32 1, i32 2>)
  %blue = getelementptr i8, ptr addrspace(11) %texel, i64 8
  store float 1.0, ptr addrspace(11) %blue
  %depths = call %depths @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %depth = call ptr addrspace(11) @llvm.spv.resource.getpointer(%depths %depths, i32 3)
  atomicrmw max ptr addrspace(11) %depth, i32 -1 monotonic
  ret void
}
