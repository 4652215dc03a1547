; FLAGS: --translator-compatibility-mode
; HAS: OpConvertPtrToU
; LACKS: OpPtrEqual
target triple = "spirv64-unknown-unknown"

define i1 @same(ptr addrspace(1) %x, ptr addrspace(1) %y) {
  %same = icmp eq ptr addrspace(1) %x, %y
  ret i1 %same
}
