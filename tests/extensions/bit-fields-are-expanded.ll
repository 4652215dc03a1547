; A field can be empty at the very top, or the whole word.
; IN: 0x12345f78 32 8
; OUT: 0x1234ab78 0x5f 0xfffffff7 0 0x12345f78 0x1efa2c48
; LACKS: OpBit(Field|Reverse)
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %all = load <3 x i32>, ptr addrspace(1) %in, align 4
  %x = extractelement <3 x i32> %all, i32 0
  %width = extractelement <3 x i32> %all, i32 1
  %eight = extractelement <3 x i32> %all, i32 2
  %inserted = call i32 @_Z15bitfield_insertjjjj(i32 %x, i32 4011, i32 %eight, i32 %eight)
  %unsigned = call i32 @_Z25bitfield_extract_unsignedjjj(i32 %x, i32 %eight, i32 %eight)
  %signed = call i32 @_Z23bitfield_extract_signedjjj(i32 %x, i32 4, i32 %eight)
  %empty = call i32 @_Z23bitfield_extract_signedjjj(i32 %x, i32 %width, i32 0)
  %whole = call i32 @_Z23bitfield_extract_signedjjj(i32 %x, i32 0, i32 %width)
  %reversed = call i32 @_Z11bit_reversej(i32 %x)
  %upto0 = insertvalue [6 x i32] poison, i32 %inserted, 0
  %upto1 = insertvalue [6 x i32] %upto0, i32 %unsigned, 1
  %upto2 = insertvalue [6 x i32] %upto1, i32 %signed, 2
  %upto3 = insertvalue [6 x i32] %upto2, i32 %empty, 3
  %upto4 = insertvalue [6 x i32] %upto3, i32 %whole, 4
  %upto5 = insertvalue [6 x i32] %upto4, i32 %reversed, 5
  store [6 x i32] %upto5, ptr addrspace(1) %out
  ret void
}

declare i32 @_Z15bitfield_insertjjjj(i32, i32, i32, i32)
declare i32 @_Z25bitfield_extract_unsignedjjj(i32, i32, i32)
declare i32 @_Z23bitfield_extract_signedjjj(i32, i32, i32)
declare i32 @_Z11bit_reversej(i32)
