; Texels narrower than 32 bits are widened, as Vulkan has no such sampled type.
; IN: 7 0x12345
; OUT: 0x2345
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Texels = type target("spirv.Image", i32, 5, 2, 0, 0, 1, 0)
%WritableTexels = type target("spirv.Image", i16, 5, 2, 0, 0, 2, 33)

define void @main() "hlsl.shader"="compute" {
  %source = call %Texels @llvm.spv.resource.handlefrombinding.source(i32 0, i32 5, i32 1, i32 0, ptr null)
  %target = call %WritableTexels @llvm.spv.resource.handlefrombinding.target(i32 0, i32 6, i32 1, i32 0, ptr null)
  %word = call i32 @llvm.spv.resource.load.typedbuffer.i32(%Texels %source, i32 1)
  %short = trunc i32 %word to i16
  call void @llvm.spv.resource.store.typedbuffer.i16(%WritableTexels %target, i32 0, i16 %short)
  ret void
}

declare %Texels @llvm.spv.resource.handlefrombinding.source(i32, i32, i32, i32, ptr)
declare %WritableTexels @llvm.spv.resource.handlefrombinding.target(i32, i32, i32, i32, ptr)
declare i32 @llvm.spv.resource.load.typedbuffer.i32(%Texels, i32)
declare void @llvm.spv.resource.store.typedbuffer.i16(%WritableTexels, i32, i16)
