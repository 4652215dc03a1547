; Bytes and bits are reversed within the width of the type.
; OUT: 0x67452301 0xefcdab89 0x76543210 0xf9dcba98 0xe6a2c480 0xf7b3d591 0x6e2a4c08 0x9f3b5d19 0xba987654
; OUT:   0xf9dc 4 0x76543210 0xf9dcba98 0x49811ef6 0x6ba32dc5 0x13e7 0x1003412 0x807f 0x80002c48 0x1fe
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, i128 %wide, <3 x i16> %vector) noinline {
  %a = trunc i128 %wide to i48
  %b = trunc i128 %wide to i3
  %c = trunc i128 %wide to i64
  %d = trunc i128 %wide to i77
  %bswap = call i128 @llvm.bswap(i128 %wide)
  store i128 %bswap, ptr addrspace(1) %out, align 4
  %bitreverse = call i128 @llvm.bitreverse(i128 %wide)
  %bitreverse.at = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i128 %bitreverse, ptr addrspace(1) %bitreverse.at, align 4
  %bswap.a = call i48 @llvm.bswap(i48 %a)
  %bswap.a.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store i48 %bswap.a, ptr addrspace(1) %bswap.a.at, align 4
  %bitreverse.b = call i3 @llvm.bitreverse(i3 %b)
  %bitreverse.b.word = zext i3 %bitreverse.b to i32
  %bitreverse.b.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store i32 %bitreverse.b.word, ptr addrspace(1) %bitreverse.b.at, align 4
  %bswap.c = call i64 @llvm.bswap(i64 %c)
  %bswap.c.at = getelementptr i32, ptr addrspace(1) %out, i64 11
  store i64 %bswap.c, ptr addrspace(1) %bswap.c.at, align 4
  %bitreverse.d = call i77 @llvm.bitreverse(i77 %d)
  %bitreverse.d.word = zext i77 %bitreverse.d to i96
  %bitreverse.d.at = getelementptr i32, ptr addrspace(1) %out, i64 13
  store i96 %bitreverse.d.word, ptr addrspace(1) %bitreverse.d.at, align 4
  %bswap.vector = call <3 x i16> @llvm.bswap(<3 x i16> %vector)
  %bswap.vector.at = getelementptr i32, ptr addrspace(1) %out, i64 16
  store <3 x i16> %bswap.vector, ptr addrspace(1) %bswap.vector.at, align 4
  %bitreverse.vector = call <3 x i16> @llvm.bitreverse(<3 x i16> %vector)
  %bitreverse.vector.at = getelementptr i32, ptr addrspace(1) %out, i64 18
  store <3 x i16> %bitreverse.vector, ptr addrspace(1) %bitreverse.vector.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, i128 1512366075204170930134684946977709305, <3 x i16> <i16 4660, i16 1, i16 32640>)
  ret void
}
