; `spirv-val` does not know this extension's types.
; A function that the stages share goes through their common payload.
; FLAGS: --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation
; HAS: (%\w+) = OpSubgroupAvcSicConvertToMcePayloadINTEL .*\s+(%\w+) = OpSubgroupAvcMceSetAcOnlyHaarINTEL %\w+ \1\s+%\w+ = OpSubgroupAvcMceConvertToSicPayloadINTEL %\w+ \2\n
; HAS: (%\w+) = OpVmeImageINTEL .*\s+%\w+ = OpSubgroupAvcSicEvaluateIpeINTEL %\w+ \1 %\w+\n
target triple = "spirv64-unknown-unknown"

define void @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, target("spirv.AvcSicPayloadINTEL") %payload) {
  %haar = call target("spirv.AvcSicPayloadINTEL") @_Z40intel_sub_group_avc_sic_set_ac_only_haar37ocl_intel_sub_group_avc_sic_payload_t(target("spirv.AvcSicPayloadINTEL") %payload)
  %result = call target("spirv.AvcSicResultINTEL") @_Z36intel_sub_group_avc_sic_evaluate_ipe14ocl_image2d_ro11ocl_sampler37ocl_intel_sub_group_avc_sic_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, target("spirv.AvcSicPayloadINTEL") %haar)
  ret void
}

declare target("spirv.AvcSicPayloadINTEL") @_Z40intel_sub_group_avc_sic_set_ac_only_haar37ocl_intel_sub_group_avc_sic_payload_t(target("spirv.AvcSicPayloadINTEL"))
declare target("spirv.AvcSicResultINTEL") @_Z36intel_sub_group_avc_sic_evaluate_ipe14ocl_image2d_ro11ocl_sampler37ocl_intel_sub_group_avc_sic_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), target("spirv.AvcSicPayloadINTEL"))
