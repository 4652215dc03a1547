; Byte types carry integers and pointers unchanged.
; IN: 0x11223344
; OUT: 34 0x223344
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %word.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %word = load b32, ptr addrspace(1) %word.in, align 4
  %bytes = bitcast b32 %word to <4 x b8>
  %byte = extractelement <4 x b8> %bytes, i32 2
  %byte.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store b8 %byte, ptr addrspace(1) %byte.out, align 4
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %in, ptr %slot
  %raw = load b64, ptr %slot
  %pointer = bitcast b64 %raw to ptr addrspace(1)
  %odd = load b24, ptr addrspace(1) %pointer
  %number = bitcast b24 %odd to i24
  %number.out = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i24 %number, ptr addrspace(1) %number.out, align 4
  ret void
}
