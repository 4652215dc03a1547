; Bitcasts keep the bits in order, whatever the lanes on either side are.
; IN: 0x3020100 0x87868584 0xcbcac9c8 0 0x3ff80000
; OUT: 0x20100 0x858403 0xc88786 0xcbcac9 0x40302010 0x88786858 0xcbcac9c 27
; OUT: 0 0x3ff80000
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %words.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %words = load <3 x i32>, ptr addrspace(1) %words.in, align 4
  %odd = bitcast <3 x i32> %words to <4 x i24>
  %lanes = zext <4 x i24> %odd to <4 x i32>
  %lanes.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store <4 x i32> %lanes, ptr addrspace(1) %lanes.out, align 4
  %whole = bitcast <4 x i24> %odd to i96
  %moved = lshr i96 %whole, 4
  %shorts = bitcast i96 %moved to <6 x i16>
  %floats = bitcast <6 x i16> %shorts to <3 x float>
  %floats.out = getelementptr i32, ptr addrspace(1) %out, i64 4
  store <3 x float> %floats, ptr addrspace(1) %floats.out, align 4
  %mask = bitcast i96 %whole to <96 x i1>
  %some = shufflevector <96 x i1> %mask, <96 x i1> poison, <5 x i32> <i32 95, i32 8, i32 0, i32 63, i32 17>
  %five = bitcast <5 x i1> %some to i5
  %number = zext i5 %five to i32
  %number.out = getelementptr i32, ptr addrspace(1) %out, i64 7
  store i32 %number, ptr addrspace(1) %number.out, align 4
  %single.in = getelementptr i32, ptr addrspace(1) %in, i64 3
  %single = load <1 x double>, ptr addrspace(1) %single.in, align 4
  %halves = bitcast <1 x double> %single to <2 x i32>
  %halves.out = getelementptr i32, ptr addrspace(1) %out, i64 8
  store <2 x i32> %halves, ptr addrspace(1) %halves.out, align 4
  ret void
}
