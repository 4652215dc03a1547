; Odd and wide integers as indices, addresses, selectors and loop variables.
; IN: 7 0 1 0 0xffffff
; OUT: 1 12 0x67000000 0xc2a79a7f 0xa105ca4e 0x1bcecced
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %key.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %key = load i128, ptr addrspace(1) %key.in, align 4
  %negative.in = getelementptr i32, ptr addrspace(1) %in, i64 4
  %negative = load i24, ptr addrspace(1) %negative.in, align 4
  %before = getelementptr i32, ptr addrspace(1) %negative.in, i24 %negative
  %address = ptrtoint ptr addrspace(1) %before to i128
  %lower = sub i128 %address, 4
  %pointer = inttoptr i128 %lower to ptr addrspace(1)
  %loaded = load i32, ptr addrspace(1) %pointer
  %loaded.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i32 %loaded, ptr addrspace(1) %loaded.out, align 4
  %index = lshr i128 %key, 63
  %lane = extractelement <4 x i32> <i32 10, i32 11, i32 12, i32 13>, i128 %index
  %lane.out = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %lane, ptr addrspace(1) %lane.out, align 4
  switch i128 %key, label %done [ i128 7, label %wrong
                                  i128 18446744073709551623, label %loop ]
wrong:
  br label %done
loop:
  %value = phi i128 [ %key, %entry ], [ %next, %loop ]
  %next = mul i128 %value, 1000
  %more = icmp sgt i128 %next, 0
  br i1 %more, label %loop, label %done
done:
  %result = phi i128 [ -1, %entry ], [ -2, %wrong ], [ %value, %loop ]
  %result.out = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i128 %result, ptr addrspace(1) %result.out, align 4
  ret void
}
