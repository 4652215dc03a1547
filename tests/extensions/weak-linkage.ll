; FLAGS: --spirv-ext=+SPV_AMD_weak_linkage
; HAS: LinkageAttributes "setting" Weak
; HAS: LinkageAttributes "fallback" Weak
target triple = "spirv64-unknown-unknown"

@setting = weak addrspace(1) global i32 1

define weak_odr void @fallback() {
  ret void
}
