; An error in inlined code names the instruction as it was written.
; ERROR: cannot take the address of a function
; ERROR: select i1 %which
; ERROR: in `choose`
target triple = "spirv1.6-unknown-vulkan1.3-compute"
@flag = addrspace(3) global i32 undef

define internal void @nothing() {
  ret void
}

define internal void @choose() {
  %word = load i32, ptr addrspace(3) @flag
  %which = icmp eq i32 %word, 0
  %callee = select i1 %which, ptr @nothing, ptr null
  call void %callee()
  ret void
}

define void @main() "hlsl.shader"="compute" {
  call void @nothing()
  call void @choose()
  ret void
}
