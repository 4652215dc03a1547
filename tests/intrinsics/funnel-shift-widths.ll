; Funnel shifts and rotations take their amount modulo the width, a power of two or not.
; OUT: 249 249 0xbadcf9 0x5a6978 0x98badcf9 0x10325476 239 0x4b5a6978 0xf1e2d3c 16 0x5432100f 0xdcba9876
; OUT:   0xbadcf97e 0x32547698
; OUT: 63 207 0x5b9f2b 0xcad34b 0x175b9f22 0x64a8ed3 226 0xe25ad34b 0x8078f169 200 0x5432100f 0xdcba9876
; OUT:   0xbadcf97e 0x32547698
; OUT: 249 249 0xbadcf9 0x5a6978 0xf9100f1e 0x7698badc 84 0x1e2d3c4b 0xdcf9100f 186 0x5432100f 0xdcba9876
; OUT:   0xbadcf97e 0x32547698
; OUT: 63 207 0x5b9f2b 0xcad34b 0x175b9f22 0x64a8ed3 226 0xe25ad34b 0x8078f169 200 0x5432100f 0xdcba9876
; OUT:   0xbadcf97e 0x32547698
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i8 %amount, i128 %high, i128 %low) noinline {
  %n.i8 = bitcast i8 %amount to i8
  %h.i8 = trunc i128 %high to i8
  %l.i8 = trunc i128 %low to i8
  %fshl.i8 = call i8 @llvm.fshl(i8 %h.i8, i8 %h.i8, i8 %n.i8)
  store i8 %fshl.i8, ptr addrspace(1) %out, align 4
  %fshr.i8 = call i8 @llvm.fshr(i8 %h.i8, i8 %h.i8, i8 %n.i8)
  %fshr.i8.at = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i8 %fshr.i8, ptr addrspace(1) %fshr.i8.at, align 4
  %n.i24 = zext i8 %amount to i24
  %h.i24 = trunc i128 %high to i24
  %l.i24 = trunc i128 %low to i24
  %fshl.i24 = call i24 @llvm.fshl(i24 %h.i24, i24 %l.i24, i24 %n.i24)
  %fshl.i24.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i24 %fshl.i24, ptr addrspace(1) %fshl.i24.at, align 4
  %fshr.i24 = call i24 @llvm.fshr(i24 %h.i24, i24 %l.i24, i24 %n.i24)
  %fshr.i24.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store i24 %fshr.i24, ptr addrspace(1) %fshr.i24.at, align 4
  %n.i72 = zext i8 %amount to i72
  %h.i72 = trunc i128 %high to i72
  %l.i72 = trunc i128 %low to i72
  %fshl.i72 = call i72 @llvm.fshl(i72 %h.i72, i72 %l.i72, i72 %n.i72)
  %fshl.i72.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i72 %fshl.i72, ptr addrspace(1) %fshl.i72.at, align 4
  %fshr.i72 = call i72 @llvm.fshr(i72 %h.i72, i72 %l.i72, i72 %n.i72)
  %fshr.i72.at = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i72 %fshr.i72, ptr addrspace(1) %fshr.i72.at, align 4
  %fshl = call i128 @llvm.fshl(i128 %high, i128 %low, i128 200)
  %fshl.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i128 %fshl, ptr addrspace(1) %fshl.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i8 0, i128 1512366075204170930134684946977709305, i128 168628817385265060785362320713840224632)
  %row1 = getelementptr i32, ptr addrspace(1) %out, i64 14
  call spir_func void @check(ptr addrspace(1) %row1, i8 5, i128 1512366075204170930134684946977709305, i128 168628817385265060785362320713840224632)
  %row2 = getelementptr i32, ptr addrspace(1) %out, i64 28
  call spir_func void @check(ptr addrspace(1) %row2, i8 24, i128 1512366075204170930134684946977709305, i128 168628817385265060785362320713840224632)
  %row3 = getelementptr i32, ptr addrspace(1) %out, i64 42
  call spir_func void @check(ptr addrspace(1) %row3, i8 77, i128 1512366075204170930134684946977709305, i128 168628817385265060785362320713840224632)
  ret void
}
