source_filename = "symbols.c"
target datalayout = "e-i64:64-G1-P9"
target triple = "spirv64-intel-unknown"
module asm "first"
module asm "second"

%"odd name" = type opaque

$group = comdat largest

@0 = private unnamed_addr addrspace(2) constant i8 1, align 4
@"1st\01" = external hidden thread_local(localexec) global %"odd name"
@shared = weak_odr dso_local dllexport local_unnamed_addr addrspace(1) externally_initialized global i8 0, section "data", comdat($group), !note !0 #0
@1 = internal alias i8, ptr addrspace(1) @shared
@inside = weak alias i8, getelementptr (i8, ptr addrspace(1) @shared, i64 1)
@chosen = ifunc void (), ptr @resolver

define ptr @resolver() addrspace(0) prefix i32 1 prologue i8 2 {
  ret ptr null
}

declare !note !0 extern_weak cc 500 i32 @variadic(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), <vscale x 2 x i8>, ...) addrspace(9)

define linkonce_odr protected spir_kernel void @2() unnamed_addr addrspace(9) section "code" comdat($group) align 16 gc "shadow-stack" !\31st\20kind !1 {
  ret void
}

attributes #0 = { "key"="value" }

!named = !{!1, !0}

!0 = !{null, !"text", ptr addrspace(2) @0}
!1 = distinct !{!1}
