; SPIR-V has this kind of image for OpenGL.
; ERROR: Vulkan has no rectangle images
target triple = "spirv1.6-unknown-vulkan1.3-library"

%image = type target("spirv.Image", float, 4, 2, 0, 0, 2, 1)

define <4 x float> @get() {
  %image = call %image @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texel = call <4 x float> @llvm.spv.resource.load.typedbuffer(%image %image, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}
