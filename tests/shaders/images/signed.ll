; Signed texels have a signed type, and an unknown format needs capabilities.
; HAS: OpTypeImage %int Buffer 2 0 0 2 Unknown
; HAS: OpImageRead %v4int
; HAS: StorageImageReadWithoutFormat
; HAS: StorageImageWriteWithoutFormat
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%WritableTexels = type target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 0)

define void @main() "hlsl.shader"="compute" {
  %buffer = call %WritableTexels @llvm.spv.resource.handlefrombinding.signed(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pair = call <2 x i32> @llvm.spv.resource.load.typedbuffer.v2i32(%WritableTexels %buffer, i32 1)
  call void @llvm.spv.resource.store.typedbuffer.v2i32(%WritableTexels %buffer, i32 0, <2 x i32> %pair)
  ret void
}

declare %WritableTexels @llvm.spv.resource.handlefrombinding.signed(i32, i32, i32, i32, ptr)
declare <2 x i32> @llvm.spv.resource.load.typedbuffer.v2i32(%WritableTexels, i32)
declare void @llvm.spv.resource.store.typedbuffer.v2i32(%WritableTexels, i32, <2 x i32>)
