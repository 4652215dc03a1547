; Eight packed E2M1 numbers become a vector of them.
; FLAGS: --spirv-ext=+SPV_EXT_float8,+SPV_EXT_ocp_microscaling_types,+SPV_INTEL_int4
; HAS: (?s)(%\w+) = OpTypeFloat 4 Float4E2M1EXT.*(%\w+) = OpTypeVector \1 8.*(%\w+) = OpBitcast \2 %\w+\n%\w+ = OpFConvert %v8half \3
; HAS: (?s)OpDecorate (%\w+) SaturatedToLargestFloat8NormalConversionEXT.*\n\1 = OpFConvert [^\n]*\n%\w+ = OpBitcast %uchar \1
; HAS: OpConvertSToF %v2half
; LACKS: Import
target triple = "spirv64-unknown-unknown"

define <8 x half> @unpack(i32 %packed) {
  %x = call <8 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTi(i32 %packed)
  ret <8 x half> %x
}

define i8 @clamp(half %x) {
  %y = call i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half %x)
  ret i8 %y
}

define <2 x half> @widen(i8 %packed) {
  %x = call <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELc(i8 %packed)
  ret <2 x half> %x
}

declare <8 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTi(i32)
declare i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half)
declare <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELc(i8)
