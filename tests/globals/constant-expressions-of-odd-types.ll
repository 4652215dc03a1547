; A constant expression on a type that SPIR-V lacks is computed in the body, even for a phi.
; IN: 1
; OUT: 12 0 0 0
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spirv64-unknown-unknown"

@data = addrspace(1) global [4 x i32] zeroinitializer

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %i.in = getelementptr i32, ptr addrspace(1) %in, i64 0
  %i = load i32, ptr addrspace(1) %i.in, align 4
  %skip = icmp eq i32 %i, 0
  br i1 %skip, label %done, label %other
other:
  br label %done
done:
  %distance = phi i128 [ 0, %entry ], [ sub (i128 ptrtoint (ptr addrspace(1) getelementptr (i24, ptr addrspace(1) @data, i24 3) to i128), i128 ptrtoint (ptr addrspace(1) @data to i128)), %other ]
  %distance.out = getelementptr i32, ptr addrspace(1) %out, i64 0
  store i128 %distance, ptr addrspace(1) %distance.out, align 4
  ret void
}
