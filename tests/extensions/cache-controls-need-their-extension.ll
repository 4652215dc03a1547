; ERROR: CacheControlLoadINTEL needs extension SPV_INTEL_cache_controls
target triple = "spirv64-unknown-unknown"

@cached = private addrspace(1) constant [13 x i8] c"{6442:\220,1\22}\00"

define i32 @read(ptr addrspace(1) %data) {
  %noted = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %data, ptr addrspace(1) @cached, ptr addrspace(1) null, i32 0, ptr addrspace(1) null)
  %x = load i32, ptr addrspace(1) %noted
  ret i32 %x
}
