; frexp, modf and sincos give both of their results, for vectors that the target lacks too.
; HAS: frexp
; HAS: modf
; OUT: 0 0xbfe88000 4 1 -1 0 11 2 0 0xbfd00000 0 0xc0280000 0 0 0 0x3ff00000
target triple = "spirv64-unknown-unknown"

define internal spir_func void @check(ptr addrspace(1) %out, double %x, <5 x float> %v) noinline {
  %frexp = call { double, i32 } @llvm.frexp(double %x)
  %fraction = extractvalue { double, i32 } %frexp, 0
  store double %fraction, ptr addrspace(1) %out, align 4
  %exponent = extractvalue { double, i32 } %frexp, 1
  %exponent.at = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %exponent, ptr addrspace(1) %exponent.at, align 4
  %lanes = call { <5 x float>, <5 x i32> } @llvm.frexp(<5 x float> %v)
  %exponents = extractvalue { <5 x float>, <5 x i32> } %lanes, 1
  %exponents.at = getelementptr i32, ptr addrspace(1) %out, i64 3
  store <5 x i32> %exponents, ptr addrspace(1) %exponents.at, align 4
  %modf = call { double, double } @llvm.modf(double %x)
  %rest = extractvalue { double, double } %modf, 0
  %rest.at = getelementptr i32, ptr addrspace(1) %out, i64 8
  store double %rest, ptr addrspace(1) %rest.at, align 4
  %whole = extractvalue { double, double } %modf, 1
  %whole.at = getelementptr i32, ptr addrspace(1) %out, i64 10
  store double %whole, ptr addrspace(1) %whole.at, align 4
  %zero = fsub double %x, %x
  %sincos = call { double, double } @llvm.sincos(double %zero)
  %sine = extractvalue { double, double } %sincos, 0
  %sine.at = getelementptr i32, ptr addrspace(1) %out, i64 12
  store double %sine, ptr addrspace(1) %sine.at, align 4
  %cosine = extractvalue { double, double } %sincos, 1
  %cosine.at = getelementptr i32, ptr addrspace(1) %out, i64 14
  store double %cosine, ptr addrspace(1) %cosine.at, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call spir_func void @check(ptr addrspace(1) %out, double -12.25, <5 x float> <float 1.0, float 0.25, float 0.0, float 1024.0, float -3.0>)
  ret void
}
