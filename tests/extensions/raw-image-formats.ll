; FLAGS: --spirv-ext=+SPV_EXT_image_raw10_raw12
; HAS: OpExtension "SPV_EXT_image_raw10_raw12"
target triple = "spirv64-unknown-unknown"

define i1 @is_raw10(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image) {
  %type = call i32 @_Z27get_image_channel_data_type14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
  %is_raw = icmp eq i32 %type, 4323
  ret i1 %is_raw
}

declare i32 @_Z27get_image_channel_data_type14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
