; OpenCL's `fmod` takes no vector of five, so `frem` goes lane by lane.
; FLAGS: --spirv-ext=+SPV_EXT_long_vector
; HAS: (?s)OpTypeVector %float 5.*(OpExtInst %float \S+ fmod .*){5}
; LACKS: OpFRem
target triple = "spirv64-unknown-unknown"

define spir_func <5 x float> @remainder(<5 x float> %a, <5 x float> %b) {
  %rest = frem <5 x float> %a, %b
  ret <5 x float> %rest
}
