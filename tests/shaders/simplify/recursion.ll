; The error is at the call that closes the cycle.
; ERROR: a shader cannot be recursive
; ERROR: call void @even\(\)
; ERROR: in `odd`
target triple = "spirv1.6-unknown-vulkan1.3-compute"

define internal void @even() {
  call void @odd()
  ret void
}

define internal void @odd() {
  call void @even()
  ret void
}

define void @main() "hlsl.shader"="compute" {
  call void @even()
  ret void
}
