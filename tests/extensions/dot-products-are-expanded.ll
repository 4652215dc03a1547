; The bytes are -1, 2, 3, 4 (or 255, 2, 3, 4) and 5, -6, 7, 8 (or 5, 250, 7, 8).
; IN: 0x040302ff 0x0807fa05 0x7ffffff0
; OUT: 36 1828 1316 0x7fffffff 0x80000714
; LACKS: Dot
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %all = load <3 x i32>, ptr addrspace(1) %in, align 4
  %x = extractelement <3 x i32> %all, i32 0
  %y = extractelement <3 x i32> %all, i32 1
  %large = extractelement <3 x i32> %all, i32 2
  %xs = bitcast i32 %x to <4 x i8>
  %ys = bitcast i32 %y to <4 x i8>
  %signed = call i32 @_Z3dotDv4_cS_(<4 x i8> %xs, <4 x i8> %ys)
  %unsigned = call i32 @_Z21dot_4x8packed_uu_uintjj(i32 %x, i32 %y)
  %mixed = call i32 @_Z3dotDv4_hDv4_c(<4 x i8> %xs, <4 x i8> %ys)
  %clamped = call i32 @_Z11dot_acc_satDv4_cS_i(<4 x i8> %xs, <4 x i8> %ys, i32 %large)
  %within = call i32 @__spirv_UDotAccSat(i32 %x, i32 %y, i32 %large, i32 0)
  %upto0 = insertvalue [5 x i32] poison, i32 %signed, 0
  %upto1 = insertvalue [5 x i32] %upto0, i32 %unsigned, 1
  %upto2 = insertvalue [5 x i32] %upto1, i32 %mixed, 2
  %upto3 = insertvalue [5 x i32] %upto2, i32 %clamped, 3
  %upto4 = insertvalue [5 x i32] %upto3, i32 %within, 4
  store [5 x i32] %upto4, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z3dotDv4_cS_(<4 x i8>, <4 x i8>)
declare i32 @_Z21dot_4x8packed_uu_uintjj(i32, i32)
declare i32 @_Z3dotDv4_hDv4_c(<4 x i8>, <4 x i8>)
declare i32 @_Z11dot_acc_satDv4_cS_i(<4 x i8>, <4 x i8>, i32)
declare i32 @__spirv_UDotAccSat(i32, i32, i32, i32)
