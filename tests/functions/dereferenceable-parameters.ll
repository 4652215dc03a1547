; MaxByteOffset is written only where the pointer cannot move past it.
; HAS: OpDecorate %\w+ MaxByteOffset 8
; LACKS: MaxByteOffset (4|12|16)
target triple = "spirv64-unknown-unknown"

define i32 @second(ptr addrspace(4) dereferenceable(8) %pair) {
  %place = getelementptr i32, ptr addrspace(4) %pair, i64 1
  %x = load i32, ptr addrspace(4) %place
  ret i32 %x
}

define i32 @beyond(ptr addrspace(4) dereferenceable(4) %first) {
  %place = getelementptr i32, ptr addrspace(4) %first, i64 2
  %x = load i32, ptr addrspace(4) %place
  ret i32 %x
}

define i32 @indexed(ptr addrspace(4) dereferenceable(12) %first, i64 %index) {
  %place = getelementptr i32, ptr addrspace(4) %first, i64 %index
  %x = load i32, ptr addrspace(4) %place
  ret i32 %x
}

define i32 @passed_on(ptr addrspace(4) dereferenceable(16) %first) {
  %x = call i32 @indexed(ptr addrspace(4) %first, i64 100)
  ret i32 %x
}
