; frem is exact, however large the quotient, and has the sign of its dividend.
; 2^40 mod 3 is 1, and -7.5 mod 2 is -1.5.
; IN: 0x53800000 0xc0f00000 0x40400000 0x40000000
; OUT: 0x3f800000 0xbfc00000
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %second = getelementptr <2 x float>, ptr addrspace(1) %in, i64 1
  %dividends = load <2 x float>, ptr addrspace(1) %in
  %divisors = load <2 x float>, ptr addrspace(1) %second
  %remainders = frem <2 x float> %dividends, %divisors
  store <2 x float> %remainders, ptr addrspace(1) %out
  ret void
}
