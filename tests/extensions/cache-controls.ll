; Each use has a pointer of its own, so one address can be cached in two ways.
; FLAGS: --spirv-ext=+SPV_INTEL_cache_controls
; HAS: (?s)OpDecorate (%\w+) CacheControlLoadINTEL 0 CachedINTEL.*OpLoad %uint \1\s
; HAS: (?s)OpDecorate (%\w+) CacheControlLoadINTEL 0 UncachedINTEL.*OpLoad %uint \1\s
; HAS: (?s)OpDecorate (%\w+) CacheControlStoreINTEL 1 WriteBackINTEL.*OpStore \1\s
target triple = "spirv64-unknown-unknown"

@cached = private addrspace(1) constant [13 x i8] c"{6442:\220,1\22}\00"

define spir_kernel void @test(ptr addrspace(1) %data) {
  %noted = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %data, ptr addrspace(1) @cached, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %x = load i32, ptr addrspace(1) %noted
  %y = load i32, ptr addrspace(1) %data, !spirv.DecorationCacheControlINTEL !{!0}
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(1) %data, !spirv.DecorationCacheControlINTEL !{!1}
  ret void
}

!0 = !{i32 6442, i32 0, i32 0, i32 0}
!1 = !{i32 6443, i32 1, i32 2, i32 1}
